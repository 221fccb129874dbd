class _GridlabList:
    """Stands for what is indexed, and reports an index that is outside it."""

    def __init__(self, node: int, items: list) -> None:  # type: ignore[type-arg]
        self.node, self.items = node, items

    def check(self, index: int) -> int:
        import builtins
        import sys

        # A program may have given these names to its own variables.
        if builtins.type(self.items).__name__ in ("list", "tuple", "str", "range", "deque"):
            size = builtins.len(self.items)
            if builtins.isinstance(index, builtins.int) and not -size <= index < size:
                sys.stderr.write(f"\n\x1eindex\x1f{self.node}\x1f{index:d}\x1f{size}\n")
        return index

    def __getitem__(self, index: int) -> object:
        return self.items[self.check(index)]

    def __setitem__(self, index: int, value: object) -> None:
        self.items[self.check(index)] = value

    def __delitem__(self, index: int) -> None:
        del self.items[self.check(index)]
