"""Pip, a wind-up robot, brings back the light that the Rust Baron stole."""
