"""Play over a network. Each game plugs in through `contract.OnlineGame`."""
