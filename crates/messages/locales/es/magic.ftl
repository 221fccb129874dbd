magic-sum = Cada fila, columna y diagonal suma { GROUPED($sum) }.
magic-left-out = No se tomó en cuenta: { $what }.
magic-common-sum = Todas las líneas sí suman { $sum }, pero un cuadrado mágico de orden { $order } usa una sola vez cada número del 1 al { $last }.
magic-repair = Pon { $number } en la { $cell }, y será mágico.
magic-is-magic = Es mágico:
magic-why-magic = orden { $order }, los números del 1 al { $last } una vez cada uno, y cada línea suma { GROUPED($sum) }.
magic-not-magic = No es mágico:
magic-more-flaws = y { GROUPED($flaws) } { $flaws ->
        [one] defecto más
       *[other] defectos más
    }

magic-impossible =
    No existe un cuadrado mágico de orden 2: la fila de arriba y la columna izquierda
    comparten una esquina, así que solo sumarían lo mismo si los otros dos números fueran iguales.
magic-bad-order = indica un número entero de 1 a { $max }, o --check ARCHIVO
magic-rows = { $count } filas

magic-no-order-two = no existe un cuadrado mágico de orden 2
magic-order-out-of-range = el orden debe ir de 1 a { $max }, y no puede ser { $order }

magic-row = la fila { $row }
magic-column = la columna { $column }
magic-diagonal = la diagonal que baja desde la izquierda
magic-antidiagonal = la diagonal que baja desde la derecha
magic-wrong-sum = { $line } suma { $sum }, no { $expected }
magic-out-of-range = el { $number }, en la { $at }, no está entre 1 y { $max }
magic-repeated = el { $number } está en la { $first }, y otra vez en la { $at }
magic-missing = falta el { $number }

magic-cell = fila { $row }, columna { $column }

magic-picture = Un cuadrado de números, de { $side } por { $side }

magic-shape = un cuadrado tiene tantas filas como números hay en cada fila, por ejemplo 8 1 6/3 5 7/4 9 2
magic-fraction = { $text } no es un número entero
magic-fraction-help = escribe números enteros, sin punto para los miles
magic-large-number = { $text } es demasiado grande
magic-large-number-help = un número puede tener hasta 15 dígitos
magic-not-a-number = { $text } no es un número
magic-not-a-number-help = pon solo números enteros en la cuadrícula
magic-no-rows = no hay ninguna fila de números
magic-both-labels = los números de fila y de columna
magic-row-labels = los números de fila
magic-column-labels = los números de columna
magic-order-line = el orden de la primera línea
magic-totals = los totales
magic-too-large-help = el límite es de { $max } filas de { $max } números
magic-uneven = la fila { $place } tiene { $found } { $found ->
        [one] número
       *[other] números
    }, pero las demás tienen { $usual }
magic-not-square = la cuadrícula tiene { $height } { $height ->
        [one] fila
       *[other] filas
    } de { $width } { $width ->
        [one] número
       *[other] números
    }
magic-spaces-help = un espacio separa números, así que escribe 1024, no 1 024
