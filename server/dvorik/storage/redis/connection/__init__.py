"""Reaching Redis, whether one server, Sentinel or Cluster."""
