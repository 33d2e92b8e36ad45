"""The screens in a browser, for one person or a class. Each learner has a process of their own."""
