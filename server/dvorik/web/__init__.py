"""HTTP routes and sockets: the edge at which bytes become commands and rooms become JSON."""
