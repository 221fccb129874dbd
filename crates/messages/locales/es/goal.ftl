goal-unmoved = El robot no se movió, así que no está en la meta.
goal-unmoved-help = Dale una instrucción por cada movimiento, con sus paréntesis y una dirección. Si tu código está en una función, asegúrate de llamarla.
goal-unmoved-help-printed = Imprimir o mostrar una dirección no mueve el robot. Dale una instrucción por cada movimiento, como indica el enunciado.
goal-passed = El robot llegó a la meta, pero luego se alejó de ella.
goal-passed-help = El programa debe terminar con el robot en la meta. Quita los movimientos que vienen después.
goal-short = El programa terminó después de { GROUPED($moves) } { $moves ->
        [one] movimiento
       *[other] movimientos
    }, antes de que el robot llegara a la meta.
goal-in-row = Desde donde se detuvo el robot, la meta queda a una distancia de { $columns } { $columns ->
        [one] cuarto
       *[other] cuartos
    } al { $is_east ->
        [true] este
       *[false] oeste
    }.
goal-in-column = Desde donde se detuvo el robot, la meta queda a una distancia de { $rows } { $rows ->
        [one] cuarto
       *[other] cuartos
    } al { $is_north ->
        [true] norte
       *[false] sur
    }.
goal-aslant = Desde donde se detuvo el robot, la meta queda a una distancia de { $columns } { $columns ->
        [one] cuarto
       *[other] cuartos
    } al { $is_east ->
        [true] este
       *[false] oeste
    } y { $rows } { $rows ->
        [one] cuarto
       *[other] cuartos
    } al { $is_north ->
        [true] norte
       *[false] sur
    }.
goal-reached = En la meta tras { GROUPED($moves) } { $moves ->
        [one] movimiento
       *[other] movimientos
    }.
goal-key = G la meta
goal-with-shape = `goal` no se puede usar junto con `[shape]`
