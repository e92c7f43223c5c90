"""The two front ends: a full-screen terminal, and plain lines of text."""
