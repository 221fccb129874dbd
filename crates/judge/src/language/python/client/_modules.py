"""Imports the other files of a program, from program-1.py on, by their own names."""

from __future__ import annotations

from importlib.machinery import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType


class Modules:
    """A finder and a loader, as `sys.meta_path` takes them."""

    def __init__(self, code_by_path: dict[str, CodeType]) -> None:
        self.code: dict[str, CodeType] = {}
        self.packages: set[str] = set()
        for path, code in code_by_path.items():
            *folders, stem = path.rpartition(".")[0].split("/")
            self.packages.update(".".join(folders[: end + 1]) for end in range(len(folders)))
            self.code[".".join(folders if stem == "__init__" else [*folders, stem])] = code

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if name not in self.code and name not in self.packages:
            return None
        return ModuleSpec(name, self, is_package=name in self.packages)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if code := self.code.get(module.__name__):
            module.__file__ = code.co_filename
            exec(code, vars(module))
