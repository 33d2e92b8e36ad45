"""Each strategy lesson's rule of thumb as code. `benchmarks.rules_of_thumb` measures them."""
