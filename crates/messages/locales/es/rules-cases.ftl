rule-assumes-the-start-summary = Un robot que solo acierta desde algunos inicios
rule-assumes-the-start-explanation = Cuando el robot puede empezar en cualquier cuarto, primero debe caminar hasta un lugar que pueda reconocer, como una esquina, y contar desde ahí.
rule-assumes-the-start = El programa solo acierta cuando el robot empieza { $start }. Pero puede empezar en cualquier cuarto: llévalo primero hasta ahí, antes de contar.

rule-bullets-way-summary = Un error al seguir la bala
rule-bullets-way-explanation = La bala va del piso al techo y regresa, con 2 de altura en cada viaje, hasta que llega al piso en la abertura. gridlab comete a propósito cada error habitual, y señala el que da la respuesta del programa en todos los casos.
rule-bullets-way-first-visit = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si la bala saliera la primera vez que llega al piso. Solo sale por donde está la abertura: revisa esa condición.
rule-bullets-way-degrees = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si los grados del ángulo se pasaran tal cual a `tan` y `sin`. Esas funciones reciben radianes: multiplica primero por pi / 180.
rule-bullets-way-from-wall = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si el ángulo se midiera desde la pared, pero se mide desde el piso.
rule-bullets-way-half-opening = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si la abertura tuviera solo la mitad del ancho. El arma está en su borde izquierdo, y la entrada es su ancho completo.
rule-bullets-way-only-height = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si solo se midiera lo que sube y baja. La bala va inclinada: divide entre el seno del ángulo.
rule-bullets-way-only-across = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si solo se midiera lo que avanza en horizontal. La bala va inclinada: divide entre el coseno del ángulo.
rule-bullets-way-cosine = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si la altura se dividiera entre el coseno. El ángulo se mide desde el piso, así que a la altura le corresponde el seno.
rule-bullets-way-half-trips = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si cada viaje de piso a piso tuviera altura 1. La bala sube y vuelve a bajar, lo que da 2.
rule-bullets-way-trip-less = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si se omitiera el último viaje hasta el piso. Cuenta también el viaje en el que la bala sale.
rule-bullets-way-trip-more = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si se contara un viaje de más. Revisa con qué valor empieza el contador de viajes y dónde aumenta.
rule-bullets-way-whole = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si la distancia se truncara a un número entero. Guárdala en un double o un float, no en un int.
rule-bullets-way-rounded = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si la distancia correcta se redondeara a { $places ->
        [one] 1 decimal
       *[other] { $places } decimales
    }. Imprime siete dígitos o más.

rule-checkers-rules-summary = Una regla de las damas que se omite o se cambia
rule-checkers-rules-explanation = Las fichas avanzan y capturan hacia adelante, y las damas en ambos sentidos. El bando que puede capturar debe hacerlo, y una captura continúa hasta que no queden saltos o la ficha se corone. gridlab comete a propósito cada error habitual, y señala el que da las jugadas del programa en todos los casos.
rule-checkers-rules-optional-capture = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si un bando que puede capturar pudiera dar un paso en su lugar. Reúne primero las capturas de todas las piezas, e imprime los pasos solo si no hay ninguna.
rule-checkers-rules-only-own-capture-binds = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si solo se le impidiera dar un paso a la pieza que puede capturar. Cuando alguna pieza puede capturar, ninguna puede dar un paso.
rule-checkers-rules-no-captures = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si nunca hubiera capturas. Para capturar, se salta sobre una pieza rival vecina, hasta la casilla vacía que sigue.
rule-checkers-rules-one-jump = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si una captura terminara después de un solo salto. Desde cada casilla en la que cae la pieza, busca más saltos.
rule-checkers-rules-stops-early = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si una captura pudiera detenerse mientras la pieza aún puede saltar. Imprime una ruta solo cuando ya no queden saltos.
rule-checkers-rules-kings-as-men = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si las damas se movieran como las fichas. Una casilla con K delante tiene una dama, que también retrocede.
rule-checkers-rules-men-as-kings = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si las fichas también retrocedieran. Solo las damas lo hacen. Las fichas negras van hacia los números mayores, y las blancas hacia los menores.
rule-checkers-rules-men-capture-backwards = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si las fichas también capturaran hacia atrás. En las damas inglesas, solo las damas lo hacen.
rule-checkers-rules-reversed = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si las fichas se movieran hacia su propio lado. Las fichas negras van hacia los números mayores, y las blancas hacia los menores.
rule-checkers-rules-all-as-black = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si las fichas blancas se movieran en el mismo sentido que las negras. Las blancas van hacia los números menores.
rule-checkers-rules-crowned-goes-on = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si una ficha que se corona siguiera saltando. Al llegar a la última fila termina la jugada.
rule-checkers-rules-own-square-taken = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si la casilla de la que salió una pieza siguiera contando como ocupada. Una dama puede dar la vuelta saltando y caer otra vez en ella.
rule-checkers-rules-jumps-own = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si una pieza pudiera saltar sobre las de su propio bando. Comprueba que la pieza de en medio sea rival.
rule-checkers-rules-lands-anywhere = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si un salto pudiera caer en una casilla ocupada. Comprueba que la casilla que sigue esté vacía.
rule-checkers-rules-steps-anywhere = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si una pieza pudiera pasar a una casilla ocupada. Comprueba que no tenga una pieza de ninguno de los dos bandos.

rule-controlled-squares-summary = Un rayo que llega demasiado lejos o se queda corto, o una casilla mal contada
rule-controlled-squares-explanation = Un rayo empieza junto a su pieza, y termina en el borde del tablero o antes de otra pieza. Cada casilla vacía a la que llega algún rayo cuenta una vez. gridlab comete a propósito cada error habitual, y señala el que da la respuesta del programa en todos los casos.
rule-controlled-squares-through = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si los rayos atravesaran las piezas. Detén cada rayo en la primera pieza que encuentre.
rule-controlled-squares-twice = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si una casilla se contara una vez por cada pieza que la ataca. Marca primero las casillas y cuenta una sola vez cada casilla marcada.
rule-controlled-squares-attacked = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si también se contaran las piezas atacadas. Solo cuentan las casillas vacías: detén el rayo antes de que marque la casilla de una pieza.
rule-controlled-squares-own = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si también se contaran las casillas de las propias piezas. Solo cuentan las casillas vacías.
rule-controlled-squares-stops-at-attacked = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si un rayo se detuviera en una casilla que ya está marcada. Solo una pieza detiene un rayo. Guarda por separado las piezas y las marcas.
rule-controlled-squares-only-earlier-block = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si a un rayo solo lo detuvieran las piezas que se leyeron antes. Pon primero todas las piezas en el tablero, y después sigue sus rayos.
rule-controlled-squares-ends-at-9 = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si el tablero terminara en 9, y no en 10. Tiene 11 filas y 11 columnas, de 0 a 10.
rule-controlled-squares-begins-at-1 = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si el tablero empezara en 1, y no en 0. La fila 0 y la columna 0 también son del tablero.
rule-controlled-squares-no-edges = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si los rayos nunca llegaran al borde del tablero. Tanto 0 como 10 están en el tablero.
rule-controlled-squares-ends-at-11 = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si el tablero terminara en 11, y no en 10. Tiene 11 filas y 11 columnas, de 0 a 10.
rule-controlled-squares-chessboard = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si el tablero fuera de 8x8. Tiene 11 filas y 11 columnas, de 0 a 10.
rule-controlled-squares-below-zero = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si un rayo siguiera por debajo de 0, desde el lado opuesto. Detenlo cuando `x` o `y` sea menor que 0.
rule-controlled-squares-all-rooks = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si todas las piezas se movieran como torres. Revisa cómo comparas el nombre de la pieza, que es `Rook` o `Bishop`.
rule-controlled-squares-all-bishops = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si todas las piezas se movieran como alfiles. Revisa cómo comparas el nombre de la pieza, que es `Rook` o `Bishop`.
rule-controlled-squares-swapped = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si las torres se movieran como alfiles, y los alfiles como torres. Una torre (`Rook`) va por filas y columnas.
rule-controlled-squares-one-step = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si cada rayo midiera una sola casilla. Un rayo sigue hasta el borde, o hasta una pieza.
rule-controlled-squares-direction = En { $count ->
        [one] este caso
       *[other] los { $count } casos
    }, el programa responde como si ningún rayo fuera en la dirección ({ $dx }, { $dy }). Cada pieza tiene cuatro direcciones distintas.

rule-never-reads-input-summary = Un programa que nunca lee su entrada
rule-never-reads-input-explanation = gridlab ejecuta un programa con muchas entradas, que le pasa por la entrada estándar. Un valor escrito en el programa solo sirve para una de ellas.
rule-never-reads-input = { $silent ->
        [true] El programa no imprime nada con ninguna entrada
       *[false] El programa imprime lo mismo con todas las entradas
    }, porque nunca la lee. Léela de la entrada estándar, como lo hace el programa inicial.

rule-queens-attack-summary = Una comprobación de ataques a la que se le escapan algunos
rule-queens-attack-explanation = Dos reinas se atacan por una fila y por las dos diagonales. Cada reina nueva debe compararse con todas las anteriores.
rule-queens-attack-first-column = En todas las colocaciones, solo queda atacada la reina de la primera columna. Compara cada reina nueva también con la columna 0.
rule-queens-attack-neighbours = En todas las colocaciones, solo se atacan reinas de columnas vecinas. Compara cada reina nueva también con la inmediatamente anterior.
rule-queens-attack-only-neighbours = Las reinas de columnas vecinas nunca se atacan, pero otras sí. Compara cada reina nueva con todas las anteriores.
rule-queens-attack-lines = En todas las colocaciones, las reinas solo se atacan por { $lines }. Dos reinas también se atacan cuando { $tests }: compruébalo.

rule-siamese-method-summary = Un paso del método siamés que se omite o se cambia
rule-siamese-method-explanation = Pon el 1 en el centro de la fila de arriba. Pon cada número siguiente una fila más arriba y una columna a la derecha, dando la vuelta por los bordes; si esa celda está ocupada, ponlo una fila más abajo. El último número es n × n.
rule-siamese-method-from-zero = En todos los cuadrados, cada número vale 1 menos de lo debido. Cuenta desde 1, no desde 0.
rule-siamese-method-last-missing = A todos los cuadrados les falta su último número, n × n, y tienen un 0. El ciclo que los llena termina una vuelta antes de tiempo.
rule-siamese-method-start = Los pasos del programa son los del método siamés, pero el 1 está en el lugar equivocado. Empieza en el centro de la fila de arriba: fila 0, columna n / 2, redondeada hacia abajo.
rule-siamese-method-step = El programa empieza como el método siamés, pero del 1 al 2 no va una fila hacia arriba y una columna a la derecha.
rule-siamese-method-full-cell = El programa empieza y avanza como el método siamés, hasta que la siguiente celda está ocupada. Entonces debe bajar una fila desde el número que acaba de escribir, en la misma columna.

rule-square-named-wrongly-summary = Una buena jugada con el nombre equivocado
rule-square-named-wrongly-explanation = La letra de una casilla es su columna, desde la a, a la izquierda. Su número es su fila, desde el 1, abajo, que es la última línea de la entrada.
rule-square-named-wrongly-from-top = El programa elige bien, pero nombra mal la casilla: en { $count ->
        [one] este caso
       *[other] los { $count } casos
    } cuenta las filas desde arriba. La fila 1 está abajo, y es la última línea de la entrada.
rule-square-named-wrongly-from-right = El programa elige bien, pero nombra mal la casilla: en { $count ->
        [one] este caso
       *[other] los { $count } casos
    } cuenta las columnas desde la derecha. La columna a está a la izquierda.
rule-square-named-wrongly-swapped = El programa elige bien, pero nombra mal la casilla: en { $count ->
        [one] este caso
       *[other] los { $count } casos
    } intercambia la fila y la columna. La letra es la posición dentro de una línea de la entrada, y el número indica la línea.
rule-square-named-wrongly-swapped-from-top = El programa elige bien, pero nombra mal la casilla: en { $count ->
        [one] este caso
       *[other] los { $count } casos
    } intercambia la fila y la columna, y cuenta las filas desde arriba. La letra es la columna, y la fila 1 está abajo.
rule-square-named-wrongly-from-top-right = El programa elige bien, pero nombra mal la casilla: en { $count ->
        [one] este caso
       *[other] los { $count } casos
    } cuenta desde arriba a la derecha. La columna a está a la izquierda, y la fila 1 está abajo.
rule-square-named-wrongly-row-too-small = El programa elige bien, pero nombra mal la casilla: en { $count ->
        [one] este caso
       *[other] los { $count } casos
    } imprime un número de fila menor en 1 que el correcto. Las filas son 1, 2 y 3.
rule-square-named-wrongly-row-too-large = El programa elige bien, pero nombra mal la casilla: en { $count ->
        [one] este caso
       *[other] los { $count } casos
    } imprime un número de fila mayor en 1 que el correcto. Las filas son 1, 2 y 3.
rule-square-named-wrongly-from-zero = El programa elige bien, pero nombra mal la casilla: en { $count ->
        [one] este caso
       *[other] los { $count } casos
    } cuenta las filas desde 0, arriba. La fila 1 está abajo, y la fila 3 arriba.

rule-win-or-block-missed-summary = Una victoria o un bloqueo que el programa no ve
rule-win-or-block-missed-explanation = Busca primero una línea que completes con una marca más. Solo si no la hay, busca una que tu rival completaría, y ocupa esa casilla. Hay ocho líneas.
rule-win-or-block-missed-side = El programa solo falla cuando le toca a { $side }. Revisa cómo decide a quién le toca: juega X cuando ambos tienen la misma cantidad de marcas.
rule-win-or-block-missed-square = Todas las victorias o bloqueos que se le escapan al programa están en { $square }.
rule-win-or-block-missed-first-square = Todas las victorias o bloqueos que se le escapan al programa están en { $square }. Si el programa le da el número 0 a esa casilla, busca una condición que tome el 0 como "ninguna casilla".
rule-win-or-block-missed-blocks-first = En todos los fallos, el programa bloquea, aunque podría ganar de inmediato. Busca primero una victoria, y solo después un bloqueo.
rule-win-or-block-missed-line = Todas las victorias o bloqueos que se le escapan al programa están en { $line }. Revisa qué casillas usa para eso.
rule-win-or-block-missed-never-blocks = El programa aprovecha todas las victorias y solo falla cuando debe bloquear. Cuando no puedas ganar de inmediato, busca una línea a la que a tu rival le falte una marca, y ocupa esa casilla.
rule-win-or-block-missed-never-wins = El programa solo falla cuando podría ganar de inmediato. Busca primero una línea a la que le falte una marca tuya.
