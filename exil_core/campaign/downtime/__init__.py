"""Actions between scenes. Those that roll take `dice=`, as the rules do."""
