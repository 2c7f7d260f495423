# title: Mano a Mano
# author: The Mano a Mano developers
# desc: Three games of hands: Handlords, Cinco Dados and RPS Battle
# version: 1.1.0

from games.app import run

run()
