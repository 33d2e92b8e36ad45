"""One class for each kind of exercise. `kind.Kind` says what it declares, and `registry` lists them."""
