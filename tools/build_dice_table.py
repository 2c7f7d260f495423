"""`python -m tools.build_dice_table` solves Cinco Dados and writes the table that ships."""

from games.cinco_dados import solver, table


def main() -> None:
    values = solver.solve()
    size = table.PATH.write_bytes(table.packed(values))
    print(f"{values.size:,} cards in {size:,} bytes; an empty card is worth {values[0, 0]:.4f}")


if __name__ == "__main__":
    main()
