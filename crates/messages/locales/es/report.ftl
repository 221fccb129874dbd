report-out-of = { $earned } de { $possible }
report-tally = acierta en { GROUPED($passed) } de { GROUPED($total) } { $total ->
        [one] caso
       *[other] casos
    }
report-tally-all = { $total ->
        [one] acierta en el único caso
       *[other] acierta en los { GROUPED($total) } casos
    }
report-tally-out-of-time = { $tally }; { GROUPED($left_out) } sin ejecutar, por falta de tiempo
report-tally-stopped = { $tally }; { GROUPED($left_out) } sin ejecutar después de eso
report-formula-moves = { $formula } movimientos
report-piece = { $amount } { $when }
report-pieces = { $others }, y { $last }
report-best-total = { GROUPED($best) } sumando todos los tamaños
report-cost-least = { $own }, el mínimo posible
report-cost-above-least = { $own }; el mínimo posible es { $best }
report-cost-best-known = { $own }; no se conoce una estrategia mejor
report-cost-above-best-known = { $own }; lo mejor que se conoce es { $best }
report-yardstick-least = mínimo posible
report-yardstick-teacher = la solución de tu docente
report-yardstick-best-known = lo mejor conocido
report-yardstick-depth-first = la búsqueda en profundidad
report-cost-total = { GROUPED($taken) } { $taken ->
        [one] movimiento
       *[other] movimientos
    } sumando todos los tamaños
report-cost-least-unknown = { $totals }, frente a { GROUPED($best) } con { $yardstick }. No se conoce el mínimo posible
report-cost-least-when-large = { $own }, el mínimo posible a partir del tamaño 3; en mundos más pequeños se pueden hacer menos
report-cost-improvable = { $own }; se puede lograr { $least }
report-cost-no-formula = ninguna fórmula exacta describe sus movimientos; se puede lograr { $least }
report-claim-missing = Los comentarios no afirman nada sobre el costo. Indica el peor caso en uno, como en `movimientos: { $example }`.
report-claim-loose = La afirmación "{ $text }" se cumple, como cota: { $why }.
report-claim-too-loose = La afirmación "{ $text }" es demasiado imprecisa para ganar puntos: { $why }. Una cota debe tener el mismo término principal que los movimientos, como 2h para 2h - 2.
report-claim-holds = La afirmación "{ $text }" se cumple.
report-claim-false = La afirmación "{ $text }" es falsa: { $why }.
report-claim-unclear = La afirmación no es clara ({ $text }): { $why }.
report-claim-unreadable = La afirmación "{ $text }" no se entiende: { $why }.
report-case-hidden = un caso oculto
report-case-shrunk = { $case }, reducido a partir de un caso más grande
report-case-world = { $sizes }, { GROUPED($rooms) } { $rooms ->
        [one] cuarto
       *[other] cuartos
    }, empezando en { $start }
report-repair-tried = gridlab probó este cambio en { GROUPED($cases) } { $cases ->
        [one] caso, y con él el programa acierta:
       *[other] casos, y con él el programa acierta en todos:
    }
report-part-accepted = ser aceptado

label-note = nota:
report-watch-case = Míralo en un navegador:
report-see-case = Míralo en un navegador:
report-repeat-case = Para repetir este caso y ver lo que imprime:
report-file-on-exercise = { $file } en { $exercise }
report-case = El caso: { $case }
report-bonus-case = No se ganan los puntos extra del grupo "{ $name }". El primer caso que falla: { $case }
report-smallest-group-case = El caso más pequeño que falla en el grupo "{ $name }": { $case }
report-small-group-case = Un caso pequeño que falla en el grupo "{ $name }": { $case }
report-right-with-answer = Correcto tras { GROUPED($moves) } { $moves ->
        [one] movimiento
       *[other] movimientos
    }: "{ $message }"
report-too-large-to-draw = Es demasiado grande para dibujarlo aquí; --open y --svg lo muestran.
report-key-start = S inicio
report-key-robot = @ robot
report-key-way = flechas: su camino
report-key-both-ways = { $glyph } ida y vuelta
report-key-hit = X la pared con la que chocó
report-key-no-room = ### sin cuarto
report-on-standard-error = En la salida de errores:
report-displayed = Mostró:
report-printed = Imprimió:
report-group-fails = Falla el { $bonus ->
        [true] grupo de puntos extra
       *[false] grupo
    } "{ $name }". { $failure }
report-worst-start = tu peor inicio
report-worst-case = Peor caso: { $cost }.
report-worst-start-case = Uno de los peores inicios, con { GROUPED($moves) } { $moves ->
        [one] movimiento
       *[other] movimientos
    }: { $case }
report-no-points-yet = no se ganan puntos hasta acertar todos los casos del grupo "{ $group }"
report-score = Puntaje: { $score }

report-steps-line = línea
report-steps-step = paso
report-steps-all = Las variables, justo antes de cada paso:
report-steps-first = Las variables, justo antes de cada uno de los primeros pasos:
report-step-move = va al { $direction }
report-step-hit = choca con la pared { $direction }
report-step-say = muestra

report-scene-right = Correcto en { GROUPED($moves) } { $moves ->
        [one] movimiento
       *[other] movimientos
    }
report-scene-label = { $outcome }: { $trial }
report-frame-start = El robot empieza en { $start }.
report-frame-move = Va al { $direction }.
report-frame-hit = Choca con la pared { $direction }.
report-frame-say = Muestra "{ $text }"
report-frames-unseen = { $unseen ->
        [one] No se muestra 1 movimiento más.
       *[other] No se muestran { GROUPED($unseen) } movimientos más.
    }
report-frame-end = El programa terminó.
report-frame-right = Correcto, tras { GROUPED($moves) } { $moves ->
        [one] movimiento
       *[other] movimientos
    }.

label-help = ayuda:

report-input = Entrada
report-output = Salida
report-empty-stream = (nada)
report-more-lines = y { GROUPED($more) } { $more ->
        [one] línea más
       *[other] líneas más
    }

report-chart-side = lado de un mundo cuadrado
report-chart-rows = h, el número de filas
report-chart-rooms = cuartos
report-chart-label = Movimientos según el tamaño: { $cost }
report-chart-moves = movimientos

report-all-exercises = Los { $count } ejercicios
report-score-html = <strong>{ $earned }</strong> de { $possible }
report-no-program = No se encontró ningún programa para este ejercicio. Si entregaste uno, avísale a tu docente.

report-bonus-missed = No se ganan los puntos extra del grupo "{ $name }".
report-smallest-case = El caso más pequeño que falla: { $case }
report-small-case = Un caso pequeño que falla: { $case }
report-at-line = Línea { $line }.
report-at-line-of-file = Línea { $line } de { $file }.
report-cause-line = Línea { $line }:
report-replay-case = Caso que se reproduce
script-play = Reproducir
report-replay-speed = Velocidad
report-replay-slow = lenta
report-replay-normal = normal
report-replay-fast = rápida
report-replay-fastest = máxima
report-source = El código de { $file }
report-chart-heading = Movimientos según el tamaño
report-own-moves = los tuyos
report-points = Puntos
report-partial-credit = Un grupo gana una parte de sus puntos según los casos que pasa, y los demás se ajustan en proporción al primero.
report-all-or-nothing = Cada grupo es todo o nada, y sin el primero no se gana ningún punto.

script-pause = Pausar
script-moves = { $moves } { $moves ->
        [one] movimiento
       *[other] movimientos
    }
