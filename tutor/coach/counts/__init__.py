"""The counts that choose a move and explain it, one to a file. `order.py` lists them."""
