"""The server. Only `service` and `process` touch a socket."""
