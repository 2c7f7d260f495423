"""Play over a network. It knows a game only by `contract.OnlineGame`."""
