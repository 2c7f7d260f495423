"""Play over a network: the protocol, the server and the client."""
