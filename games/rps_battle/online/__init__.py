"""RPS Battle on a server: what is sent, protocol version 1, and the bot."""
