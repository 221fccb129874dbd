puzzle-size = n = { $n }
puzzle-silent = El programa no imprimió nada.
puzzle-silent-help = Imprime { $wanted }.
puzzle-unreadable = El programa imprimió "{ $got }", y se esperaba { $wanted }.
puzzle-unreadable-help = Imprime solo la respuesta, sin pedir datos ni agregar texto. Todo lo demás puede ir a la salida de errores.

puzzle-magic-wanted = un cuadrado de n filas de n números enteros
puzzle-magic-order-two = no existe un cuadrado mágico de orden 2
puzzle-magic-order-two-help = quítalo
puzzle-magic-run-together = Los números del programa están pegados.
puzzle-magic-spaces-help = Imprime n filas, con espacios entre los números.
puzzle-magic-count = El programa imprimió { GROUPED($given) } { $given ->
        [one] número
       *[other] números
    }, pero un cuadrado de { $n }x{ $n } tiene { $needed }.
puzzle-magic-range = Hay un número muy fuera del rango de 1 a { $most }.
puzzle-magic-flaw = El cuadrado no es mágico: { $flaw }.
puzzle-magic-other-flaw = Además, { $flaw }.
puzzle-magic-flaw-help = Un cuadrado mágico tiene una sola vez cada número del 1 al { $most }, y cada una de sus filas, sus columnas y sus dos diagonales principales suma { $sum }.
puzzle-magic-picture = { $is_marked ->
        [true] El cuadrado del programa: ! es un número incorrecto, o parte de una suma incorrecta
       *[false] El cuadrado del programa
    }

puzzle-queens-wanted = la fila de la reina de cada columna, o `none`
puzzle-queens-none = El programa respondió que no hay solución, pero n = { $n } sí tiene una.
puzzle-queens-none-help = Solo 2 y 3 no tienen solución.
puzzle-queens-impossible = n = { $n } no tiene solución, pero el programa imprimió una.
puzzle-queens-count = El programa imprimió { GROUPED($given) } { $given ->
        [one] número
       *[other] números
    }, pero el tablero tiene { GROUPED($n) } { $n ->
        [one] columna
       *[other] columnas
    }.
puzzle-queens-count-help = Imprime una sola solución: una fila por cada columna.
puzzle-queens-row = La fila { $row } está fuera del tablero.
puzzle-queens-row-help = Las filas se cuentan desde 0, así que la última es la { $last }.
puzzle-queens-conflict = Dos reinas se atacan: { $conflict }.
puzzle-queens-drawn-column = En el tablero que dibujó el programa, la columna { $column } desde la izquierda tiene { $count } reinas, no 1.
puzzle-queens-picture = { $has_conflict ->
        [true] Las reinas del programa, y la línea de ataque
       *[false] Las reinas del programa
    }
puzzle-queens-picture-fitting = Las reinas que caben

puzzle-tictactoe-wanted = una jugada, como b2
puzzle-tictactoe-over = esta partida ya terminó
puzzle-tictactoe-over-help = indica una posición en la que quede una jugada por hacer
puzzle-tictactoe-summary = juega { $side } en { $position }
puzzle-tictactoe-illegal = { $me } no puede jugar { $got }: { $why }.
puzzle-tictactoe-loses = { $me } jugó { $got }, que pierde: después de { $line }, gana { $other }.
puzzle-tictactoe-draws = { $me } jugó { $got }, que solo empata: { $line } salva la partida.
puzzle-tictactoe-better = { $wins ->
        [true] { $me } gana con { $right }.
       *[false] { $me } asegura el empate con { $right }.
    }
puzzle-tictactoe-help-win = Si puedes completar una línea con una marca, hazlo antes de pensar en bloquear.
puzzle-tictactoe-help-block = Cuando a tu rival le falta una marca para una línea, ocupa esa casilla.
puzzle-tictactoe-help-search = Anticípate: prueba cada jugada, y luego cada respuesta, hasta el final de la partida.
puzzle-tictactoe-picture = { $has_played ->
        [true] Juega { $side }: + es su jugada
       *[false] Juega { $side }
    }
puzzle-tictactoe-picture-mistake = ! la que jugó, + la correcta
puzzle-tictactoe-picture-move = { $wins ->
        [true] { $side } gana en { $square }
       *[false] { $side } juega { $square }
    }

puzzle-control-wanted = un número entero
puzzle-control-pieces = un caso es una o más torres y alfiles, de un mismo color
puzzle-control-pieces-help = escribe una pieza por línea, como: 2 5 Bishop
puzzle-control-count = la cantidad indicada es { $count }, pero enumera { GROUPED($found) } { $found ->
        [one] pieza
       *[other] piezas
    }
puzzle-control-summary = { GROUPED($count) } { $count ->
        [one] pieza
       *[other] piezas
    }
puzzle-control-returned = howMany devolvió { $value }, que no es un número entero.
puzzle-control-returned-help = Devuelve el número. Lo que howMany imprime no es su respuesta.
puzzle-control-wrong = Las piezas controlan { GROUPED($right) } { $right ->
        [one] casilla
       *[other] casillas
    }, pero el programa respondió { $got }.
puzzle-control-picture = { $count ->
        [0] 0 casillas bajo control
        [one] 1 casilla bajo control (*)
       *[other] { $count } casillas bajo control (*)
    }

puzzle-ricochet-wanted = un número, la distancia
puzzle-ricochet-input = un caso es el ancho de la abertura y luego el ángulo en grados
puzzle-ricochet-input-help = escribe dos números, con punto decimal, como: 0.2 50
puzzle-ricochet-far = esta bala llega demasiado lejos para seguirla con un ciclo y números double
puzzle-ricochet-far-help = ensancha la abertura, o elige un ángulo más empinado
puzzle-ricochet-edge = esta bala da justo en el borde de la abertura
puzzle-ricochet-edge-help = el redondeo decidiría la respuesta; cambia un poco el ángulo
puzzle-ricochet-summary = una abertura de { $opening }, a { $degrees } grados
puzzle-ricochet-wrong = La bala recorre { $right }, con { GROUPED($bounces) } { $bounces ->
        [one] rebote
       *[other] rebotes
    }, pero el programa respondió { $got }.
puzzle-ricochet-wrong-help = Al desplegarlo, el trayecto sube { $rise } y avanza { $run } hacia el lado.
puzzle-ricochet-close-help = Está cerca, pero el error relativo no puede pasar de 0.00001.
puzzle-ricochet-picture-cross = { $title }; la respuesta llega hasta la cruz
puzzle-ricochet-picture-short = { $title }; la respuesta se queda corta
puzzle-ricochet-picture-long = { $title }; la respuesta se pasa

puzzle-checkers-wanted = una lista de jugadas como 11-15 o 10x19x26
puzzle-checkers-summary = { GROUPED($count) } { $count ->
        [one] pieza
       *[other] piezas
    }, juegan las { $is_white ->
        [true] blancas
       *[false] negras
    }
puzzle-checkers-missing = Faltan: { $moves }.
puzzle-checkers-illegal = Ilegales: { $moves }.
puzzle-checkers-repeated = Repetidas: { $moves }.
puzzle-checkers-more = { $moves } y { $more } más
puzzle-checkers-spelling-help = `{ $text }` se escribe { $meant }: todas las casillas en las que cae, con x para un salto.
puzzle-checkers-illegal-help = { $cause }.
puzzle-checkers-rule-circle = Una dama puede volver, saltando, a la casilla de la que salió.
puzzle-checkers-rule-routes = Una captura continúa mientras la pieza pueda saltar. Cada ruta es una jugada distinta.
puzzle-checkers-rule-jump = Para capturar, se salta sobre una pieza rival vecina hasta la casilla vacía que sigue. Se puede elegir cualquier captura.
puzzle-checkers-rule-king = Una dama pasa a una casilla vacía en cualquiera de las cuatro diagonales.
puzzle-checkers-rule-man = Una ficha avanza en diagonal: las negras hacia los números mayores, y las blancas hacia los menores.
puzzle-checkers-picture = Las jugadas legales
puzzle-checkers-key-missing = + es el final de una jugada que falta
puzzle-checkers-key-illegal = ! es el final de una jugada ilegal

puzzle-plain-wanted = la respuesta
puzzle-plain-wrong = La respuesta es "{ $right }", pero el programa dio "{ $got }".
puzzle-plain-other-word = La línea { $line } de la salida tiene "{ $given }" en lugar de "{ $right }".
puzzle-plain-too-long = La salida debería terminar antes de "{ $given }", en su línea { $line }.
puzzle-plain-too-short = La salida termina demasiado pronto: a continuación va "{ $right }".
puzzle-plain-spacing = Las palabras son correctas, pero los espacios no coinciden en la línea { $line } de la salida.
puzzle-plain-spacing-help = Este ejercicio también compara los espacios. Aquí · es un espacio, → una tabulación y ↵ el final de una línea.
puzzle-plain-may-be-right = Aun así, tu salida puede ser correcta. Esta copia del ejercicio conoce una sola respuesta correcta, y tu docente también acepta otras.
puzzle-plain-expected =
    esperado: { $line }
    {"          "}{ $carets }
puzzle-plain-printed =
    {" "}impreso: { $line }
    {"          "}{ $carets }
puzzle-checker-rejects = El verificador del ejercicio dice que la salida es incorrecta.
puzzle-checker-fault = el verificador del ejercicio, { $name }, falló con la salida "{ $output }" en el caso { $case }: { $fault }
puzzle-checker-fault-hidden = el verificador del ejercicio, { $name }, falló en un caso oculto
puzzle-checker-fault-help = quien creó el ejercicio debe corregirlo: sea cual sea la salida, debe terminar con { $right } (correcta) o { $wrong } (incorrecta)
