from __future__ import annotations


def legal_moves(board: dict[int, str], black_to_move: bool) -> list[str]:
    """Each piece by its square: "b" or "w" for a man, "B" or "W" for a king."""
    moves: list[str] = []
    # TODO: add each move, such as "11-15" or "10x19x26".
    return moves


turn, *sides = input().split(":")
pieces = {
    int(item.lstrip("K")): side[0] if item[0] == "K" else side[0].lower()
    for side in sides
    for item in side[1:].split(",")
    if item
}
for move in legal_moves(pieces, turn == "B"):
    print(move)
