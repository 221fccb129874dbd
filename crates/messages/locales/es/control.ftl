control-empty-board = El tablero está vacío. Agrega piezas como argumentos, por ejemplo "0 0 Rook".
control-key = * marca una casilla controlada.
control-heat-key = El número indica cuántas piezas atacan su casilla.
control-attacked-piece-key = Las líneas van de las piezas atacantes a la pieza en cuestión.
control-attacked-square-key = ? marca la casilla en cuestión, y las líneas llegan a ella desde las piezas atacantes.
control-too-large-to-draw = Aquí no se dibuja un tablero con un lado mayor que { $max }: prueba con --svg ARCHIVO.
control-most-attackers = Máximo de piezas que atacan una misma casilla: { $count }
control-pieces = { $side ->
        [white] { GROUPED($count) } { $count ->
            [one] pieza blanca
           *[other] piezas blancas
        }
        [black] { GROUPED($count) } { $count ->
            [one] pieza negra
           *[other] piezas negras
        }
       *[both] { GROUPED($count) } { $count ->
            [one] pieza
           *[other] piezas
        }
    }
control-attack = { $pieces } { $count ->
        [one] ataca
       *[other] atacan
    } { $square }
control-attacker = { $side ->
        [white] { $piece } de las blancas
        [black] { $piece } de las negras
       *[both] { $piece }
    } en { $square }
control-squares = { GROUPED($count) } { $count ->
        [one] casilla
       *[other] casillas
    }
control-headline = { $squares } bajo { $side ->
        [white] el control de las blancas
        [black] el control de las negras
       *[both] control
    } en el tablero de { $size }
control-with-x-rays = { $headline }, con rayos X a través del rey contrario
list-more = { $items } y { GROUPED($more) } más
control-occupied-included = La cuenta incluye { GROUPED($count) } { $count ->
        [one] casilla ocupada
       *[other] casillas ocupadas
    }: { $names }

control-no-thread = no se puede iniciar un hilo: { $error }
control-maybe-title = { $help } (si esta línea es un título, empiézala con #)

control-arguments = argumentos
control-meant-file = para leer el archivo, escribe --file { $first }
control-fen-size = el FEN es de { $found }, no de { $size }
control-fen-size-help = quita --size: un FEN tiene su propio tamaño
control-target-off-board = --attackers: { $target } ({ $x } { $y }) está fuera del tablero de { $size }
control-target-off-board-help = sus casillas van de 0 0 a { $right } { $top }
control-undrawable-help = quita --svg; --json enumera todas las casillas
control-too-many-pieces = { GROUPED($limit) } piezas, no { GROUPED($pieces) }
control-too-many-squares = { GROUPED($limit) } casillas controladas, no { GROUPED($marks) }

control-page-title = Bajo control
control-page-intro = Elige una casilla vacía para poner una pieza. Arrastra una pieza para moverla, o elígela dos veces para quitarla.
control-page-tool = Pieza que se pone
control-page-side = De quién cuentan los ataques
control-page-both = Ambos
control-page-white = Blancas
control-page-black = Negras
control-page-kings = Líneas que llegan al rey contrario
control-page-stop = Se detienen en el rey
control-page-x-ray = Rayos X
lecture-clear = Vaciar
control-page-controlled-squares = Las casillas controladas
control-page-heat = Atacantes de cada una
control-page-sets = El mismo tablero como conjuntos de casillas
control-page-rooks = Torres
control-page-bishops = Alfiles
control-page-others = Otras
control-page-occupied = Ocupadas
control-page-controlled = Controladas
control-page-about-x-ray = Con rayos X, las líneas de un bando atraviesan al rey contrario. Ese rey no puede ir a ninguna casilla que ellas alcancen.
control-page-about-sets = Un conjunto es un bit por casilla. Una unión no cuenta dos veces ninguna casilla, así que la respuesta es la cantidad de unos, sin casos especiales para las líneas que se cruzan.
control-page-position = Posición
control-page-position-example = Un FEN, o una lista como: 0 0 Rook, e4 black Bishop

control-page-too-large = la página dibuja hasta { GROUPED($pieces) } { $pieces ->
        [one] pieza
       *[other] piezas
    } y { GROUPED($squares) } { $squares ->
        [one] casilla
       *[other] casillas
    }
control-page-too-large-help = el comando gridlab control admite cualquier cantidad
control-page-bad-letter = `{ $letter }` no es una pieza
control-page-bad-letter-help = escribe una letra como en FEN
control-page-set = Un conjunto de { GROUPED($squares) } { $squares ->
        [one] casilla
       *[other] casillas
    }
control-page-status = { GROUPED($squares) } { $squares ->
        [one] casilla
       *[other] casillas
    } bajo control.
control-page-in-hand = Elige adónde va la pieza de { $square }, o elígela otra vez para quitarla.

control-square-off-board = la casilla { $x } { $y } está fuera del tablero de { $size }
control-square-taken = la casilla { $x } { $y } ({ $at }) ya tiene una pieza: { $piece }

control-heat-picture = Cuántas piezas atacan cada casilla
control-picture = Casillas bajo control: { $count }
control-attackers-picture = Las piezas que atacan { $target }

control-kind = { $kind ->
        [Rook] Torre
        [Bishop] Alfil
        [Queen] Reina
        [Knight] Caballo
        [King] Rey
        [Pawn] Peón
       *[Blocker] Obstáculo
    }
control-black-piece = { $kind } de las negras
control-white-piece = { $kind } de las blancas

control-fen-rows = en un FEN, una letra es una casilla, un número es esa cantidad de casillas vacías y / termina una fila
control-no-fen = aquí no hay ningún FEN
control-too-many-rows = un tablero tiene como máximo { $max } filas
control-after-fen = después de las filas de un FEN solo puede ir el bando que juega, w o b
control-after-fen-help = escribe las filas sin espacios entre ellas
control-run-from-zero = una serie de casillas vacías no puede empezar con 0
control-row-too-long = una fila tiene como máximo { $max } casillas

control-json-shape = escribe una pieza como {"{"}"x": 0, "y": 0, "piece": "Rook"{"}"}, o como "0 0 Rook"
control-bad-json = esto no es JSON válido: { $cause }
control-json-not-a-piece = `{ $value }` no es una pieza
control-json-incomplete = este objeto no indica una casilla y una pieza

control-list-example = escribe una casilla y un nombre, como `0 0 Rook` o `c2 black Knight`
control-wrong-count = este no es el número de piezas que siguen, { $found }
control-wrong-count-help = corrige el número, o quítalo
control-open-list = este `{ $open }` nunca se cierra
control-open-list-help = termina la lista con `{ $close }` y comprueba que esté completa
control-lone-number = una casilla son dos números, pero `{ $first }` está solo
control-other-columns = { $advice } (una tabla con otras columnas necesita un encabezado: x,y,piece,note)
control-not-a-number = `{ $word }` no es un número entero
control-second-board = aquí empieza un segundo tablero
control-second-board-help = pon un solo tablero por archivo, o lee un tablero por línea con --batch
control-no-square = a `{ $part }` le falta la casilla
control-no-piece = a `{ $part }` le falta la pieza

control-no-board-help = escribe una pieza por línea, como `0 0 Rook`, o `{"{"}{"}"}` para un tablero vacío
control-other-size = este tablero es de { $size }, pero el tamaño indicado es { $wanted }
control-other-size-help = quita el tamaño: este tablero tiene el suyo
control-square-taken-help = en una casilla cabe una sola pieza
control-off-board = `{ $part }` está fuera del tablero de { $size }
control-off-board-help = sus casillas van de 0 0 a { $x } { $y }, o de a1 a { $last }
control-no-board-at-start = no contiene ningún tablero en sus primeras { $max } líneas
control-no-board-at-start-help = escribe una pieza por línea, como `0 0 Rook`
control-needs-serde = el JSON con campos con nombre solo se lee con la característica `serde`
control-uneven = la fila { $row } desde arriba tiene { $width } { $width ->
        [one] casilla
       *[other] casillas
    }, no { $usual }

control-not-a-letter = { $letter } no es la letra de una pieza
control-not-a-letter-help = las blancas son K Q R B N P, las negras son k q r b n p, y # es un obstáculo
control-pawn-colour = un peón necesita un color, que indica hacia dónde mira
control-pawn-colour-help = escribe `white Pawn`, que ataca hacia arriba, o `black Pawn`
control-both-colours = esta pieza tiene los dos colores
control-did-you-mean = ¿quisiste decir { $name }?
control-piece-names = las piezas son King (rey), Queen (reina), Rook (torre), Bishop (alfil), Knight (caballo), Pawn (peón) y Blocker (obstáculo)
control-not-a-piece = { $word } no es una pieza

control-missing-field = a esta entrada le falta { $field ->
        [x] x
        [y] y
        [square] la casilla
       *[piece] la pieza
    }
control-not-a-colour = `{ $text }` no es un color
control-not-a-colour-help = escribe white o black
control-ranks-from-one = las filas de ajedrez se cuentan desde 1, así que no está claro desde dónde se cuentan estas columnas
control-ranks-from-one-help = escribe la columna como letra, o llama a los campos x e y, y cuenta desde 0
control-not-a-square-help = escribe c2, o `2 1`
control-open-quote = en esta línea hay unas comillas que nunca se cierran

control-set-too-large = el tablero tiene más casillas que bits tiene el entero
