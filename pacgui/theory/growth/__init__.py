"""How many labellings a class gives to points, and where points get the most."""
