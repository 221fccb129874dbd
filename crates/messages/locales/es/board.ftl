board-error-in-line = línea { $line }: { $cause }

board-too-many-lines = supera el límite de 20 millones de líneas
board-too-many-lines-help = comprueba que sea el archivo correcto

board-cancelled = se detuvo antes de tener una respuesta

board-north = norte
board-south = sur
board-east = este
board-west = oeste

board-white = Blancas
board-black = Negras

board-impossible-size = un tablero no puede ser de { $width }x{ $height }
board-impossible-size-help = cada lado mide de 1 a { $max }
board-not-a-size = `{ $text }` no es un tamaño
board-not-a-size-help = escribe el ancho y el alto, por ejemplo 8x6

board-not-a-square-help = escribe un nombre como c2, o `x y` contando desde 0, como `2 1`

board-column-labels-differ = los rótulos debajo del tablero no coinciden con los de arriba
board-column-labels-differ-help = corrige una de las dos líneas, o bórrala
board-interrupted = esta línea está en medio del tablero, pero no es una fila
board-interrupted-help = pon un solo tablero por archivo, con los títulos arriba o abajo

board-label-count = aquí hay { $labels } { $labels ->
        [one] rótulo
       *[other] rótulos
    }, pero el tablero tiene { $width } { $width ->
        [one] columna
       *[other] columnas
    }
board-label-count-help = pon un rótulo por columna, o borra esta línea

board-out-of-turn = { $is_row ->
        [true] falta una fila, o está repetida, junto a la fila { $label }
       *[false] falta una columna, o está repetida, junto a la columna { $label }
    }
board-out-of-turn-help = los rótulos de las { $is_row ->
        [true] filas
       *[false] columnas
    } van en orden, y el menor es 0, 1 o a

board-row-labels-differ = esta fila tiene dos rótulos distintos: { $left } y { $right }
board-row-labels-differ-help = pon el mismo rótulo a ambos lados de la fila

board-not-found = no contiene ningún tablero
board-not-found-help = escribe una línea por fila, con . para una casilla vacía

board-too-large-help = el límite es de { $side } filas y { $side } columnas, en { $lines } líneas
board-too-large = la cuadrícula es demasiado grande

board-uneven = esta fila tiene ancho { $width }, pero las demás tienen ancho { $usual }
board-uneven-help = revisa la fila { $row } contando desde arriba y escribe . para una casilla vacía

board-blank-row = no se sabe si esta fila de celdas en blanco es parte del tablero
board-blank-row-help = escribe un punto en cada casilla vacía, o borra las filas que no sean del tablero
