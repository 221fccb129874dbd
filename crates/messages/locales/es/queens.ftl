queens-valid = Válida:
queens-why-valid = { GROUPED($n) } { $n ->
        [one] reina
       *[other] reinas
    }, y ninguna ataca a otra
queens-not-valid = No es válida:
queens-merge-next = Guarda cada fragmento con --json y súmalos con `gridlab queens merge`.
queens-found = encontró una solución
queens-exhausted = no hay ninguna
queens-cut-off = se cortó
queens-squares = n casillas cualesquiera
queens-squares-idea = puede haber choques en columnas, filas y diagonales.
queens-columns = Una reina por columna
queens-columns-idea = guarda una fila por columna, y ya no hay choques en las columnas.
queens-permutations = Permutaciones
queens-permutations-idea =
    usa cada fila una vez, y solo quedan choques en las diagonales. Dos arreglos,
      con índices fila + columna y columna - fila + n - 1, los detectan.
queens-backtracking = Vuelta atrás
queens-backtracking-idea =
    prueba cada comienzo de una permutación, reina por reina. Un choque
      descarta todas las permutaciones que empiezan así.
queens-too-large-to-draw = El tablero es demasiado grande para dibujarlo aquí; --svg ARCHIVO lo dibuja.
queens-solutions = { $unique ->
        [true] { GROUPED($count) } { $count ->
            [one] solución fundamental
           *[other] soluciones fundamentales
        }
       *[false] { GROUPED($count) } { $count ->
            [one] solución
           *[other] soluciones
        }
    }
queens-count = { $solutions } para { GROUPED($n) } { $n ->
        [one] reina
       *[other] reinas
    }
queens-shard-count = Fragmento { $shard }: { $found }
queens-completions = { GROUPED($count) } { $count ->
        [one] forma de completarla
       *[other] formas de completarla
    }
queens-representation = Representación
queens-candidates = Candidatos
queens-tried = Probados
queens-result = Resultado
queens-comparison = Búsqueda en orden de la primera solución para { GROUPED($n) } { $n ->
        [one] reina
       *[other] reinas
    }:
queens-raise-limit = Con un --limit mayor, una búsqueda que se cortó llega más lejos.

queens-no-solution = No existe ninguna solución para { $n } reinas.
queens-no-completion = No se puede completar: se descartaron todas las posibilidades.
queens-timed-out = no hay respuesta después de { $seconds } s: puede que exista una solución, o que no
queens-timed-out-help = indica un --time más largo, o ninguno
queens-first-is-slow = sin --first sirve cualquier solución, y se encuentra mucho más rápido
queens-no-completion-by-conflict = No se puede completar: { $conflict }.

queens-shard-help = crea cada archivo con `gridlab queens count N --shard I/K --json > ARCHIVO`
queens-mismatched = no coinciden: { $file } cuenta { $job }, pero { $model } cuenta { $model_job }
queens-other-method = no coinciden: { $backtracked } tiene el formato 1 y { $joined } el formato 2, que reparten el trabajo de otra manera. Cuenta de nuevo con --backtrack cada fragmento del formato 2, o sin esa opción cada fragmento del formato 1
queens-joined-checkpoint = { $name } se empezó sin --backtrack
queens-repeated = repetido: el fragmento { $shard } está tanto en { $first } como en { $file }
queens-unfinished = sin terminar: al fragmento { $shard } de { $file } le falta contar
queens-merge-help = indica una vez cada fragmento de un mismo conteo, todos contados hasta el final
queens-more-faults = y { $more } más por el estilo
queens-a-shard = el resultado de un fragmento
queens-missing-shards = { $count ->
        [one] falta el fragmento
       *[other] faltan los fragmentos
    } { $shards } de { $of }

queens-bad-number = indica el número de reinas, como 8; --help muestra el límite
queens-command-range = { $command } admite de 1 a { $max } reinas, no { $n }
queens-count-queens = { $count } reinas
queens-count-pieces = { GROUPED($count) } { $count ->
        [one] pieza
       *[other] piezas
    }

queens-empty-file = está vacío
queens-wrong-file = { $name } no es { $what }: { $cause }
queens-checkpoint-help = indica otro archivo para este conteo, o borra este para empezar de nuevo
queens-bad-checkpoint = { $file } no puede guardar un punto de control
queens-bad-checkpoint-help = indica un archivo común, como conteo.json
queens-a-checkpoint = un punto de control
queens-other-job = { $name } es de otro trabajo: cuenta { $theirs }, no { $job }

lecture-rule-limit = Regla 3 · Limita la búsqueda
queens-page-title = { $n } { $n ->
        [one] reina
       *[other] reinas
    }
queens-page-place = Colocar
queens-page-search = Buscar
queens-page-size = Tamaño
queens-page-diagonals = Las diagonales ocupadas
queens-page-falling-index = fila + columna
queens-page-rising-index = columna − fila + n − 1
queens-page-intro = Coloca las reinas sin que ninguna ataque a otra. Dale un índice a cada diagonal, y detectar un choque es consultar un arreglo.
queens-page-complete = Completar
queens-page-slope = { $slope ->
        [falling] descendentes
       *[rising] ascendentes
    }
queens-page-on-diagonals = { $slope ->
        [falling] Reinas en cada diagonal descendente
       *[rising] Reinas en cada diagonal ascendente
    }
queens-page-row = fila
queens-page-rows = La fila de la reina de cada columna

queens-page-search-title = Dos búsquedas para { $n } { $n ->
        [one] reina
       *[other] reinas
    }
lecture-pause = Pausar
lecture-play = Reproducir
queens-page-finish = Hasta una solución
queens-page-permutations = Todas las permutaciones
queens-page-backtracking = Vuelta atrás
queens-page-search-intro = En una permutación solo hay choques en las diagonales. La vuelta atrás (backtracking) prueba cada comienzo, y así descarta muchas a la vez.
queens-page-candidate = Candidato
queens-page-candidate-of = Candidato { GROUPED($tried) } de { GROUPED($total) }.

queens-page-no-completion = Ninguna solución conserva estas reinas: se probaron todas las formas.
queens-page-move-a-queen = No se puede completar hasta que muevas una reina.
queens-page-falling-picture = Fila + columna de cada casilla
queens-page-rising-picture = Columna - fila + n - 1 de cada casilla
queens-page-solved = Resuelto: { GROUPED($queens) } { $queens ->
        [one] reina
       *[other] reinas
    }, y ninguna ataca a otra.
queens-page-empty = Elige una casilla para colocar una reina.
queens-page-placed = Llevas { $placed } de { $n }, y ninguna ataca a otra.
queens-square = la columna { $x }, fila { $y } ({ $name })
queens-page-conflict = Las reinas de { $one } y { $other } comparten { $line }.

queens-page-searches = Permutaciones: { $permutations }. Vuelta atrás: { $backtracking }.
queens-page-solved-after = resuelto tras { GROUPED($candidates) } { $candidates ->
        [one] candidato
       *[other] candidatos
    }
queens-page-at-candidate = en el candidato { GROUPED($tried) }
queens-page-rejected = Descartado: dos reinas comparten { $line }.
queens-page-solution = Una solución.
queens-page-no-clash = Sin choques por ahora: se agrega una reina.

queens-column = la columna { $index }
queens-row = la fila { $index }
queens-falling = la diagonal donde fila + columna = { $index }
queens-rising = la diagonal donde columna - fila + n - 1 = { $index }
queens-conflict = las reinas de { $one } y { $other } comparten { $line }
queens-empty-column = ninguna reina ataca a otra, pero la columna { $column } no tiene reina

queens-not-a-shard = `{ $text }` no es un fragmento
queens-not-a-shard-help = escribe I/K, como 2/8, con I de 1 a K, y K de hasta { $max }
queens-job = { $unique ->
        [true] las soluciones fundamentales
       *[false] todas las soluciones
    } para n = { $n }
queens-job-shard = el fragmento { $shard } de { $whole }

queens-not-one-count = los fragmentos no forman un conteo completo

queens-other-format = tiene el formato { $format }, y esta versión lee hasta el formato { $own }
queens-changed-record = sus números se cambiaron después de escribirlo

queens-out-of-range = n debe ir de 1 a { $max }, y { $n } queda fuera

queens-picture = { $queens } { $queens ->
        [one] reina
       *[other] reinas
    } en un tablero de { $size }

queens-placement-size = una colocación tiene de 1 a { $max } reinas
queens-row-off-board = la fila { $row } está fuera del tablero de { $n }x{ $n }
queens-row-off-board-help = las filas se cuentan desde 0, así que la de arriba es la { $top }

queens-drawing-help = escribe una línea por fila, desde la de arriba, con Q para una reina, . para una casilla libre y # para una bloqueada
queens-too-few-rows = el tablero tiene ancho { $n }, pero termina aquí, con alto { $height }
queens-too-many-rows = el tablero tiene ancho { $n }, así que esta fila sobra
queens-not-square-help = un tablero es cuadrado; escribe . en cada casilla libre, en lugar de celdas en blanco o espacios

queens-list-and-board-differ = la lista de filas no coincide con el tablero de abajo
queens-list-and-board-differ-help = deja lo que quieras verificar, y borra lo otro

queens-rows-example = escribe la fila de la reina de cada columna, contando desde 0, como `1 3 0 2`
queens-not-a-row = { $text } no es una fila
queens-no-placement = no contiene ninguna colocación
queens-second-placement = esto parece una segunda colocación
queens-second-placement-help = indica una sola colocación, en una línea; o dibuja el tablero con Q y .
queens-blank-cell = esta celda está en blanco
queens-bad-pairs = parecen columnas y filas, pero no de una reina por columna contando desde 0

queens-too-many = hay más de { $max } reinas
queens-bad-field-help = dale a cada reina una columna y una fila, ambas contadas desde 0
queens-no-field = esta reina no tiene { $field ->
        [column] columna
       *[row] fila
    }
queens-bad-field = { $text } no es una { $field ->
        [column] columna
       *[row] fila
    }
