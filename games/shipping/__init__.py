"""What is shipped, and the web page that carries it."""
