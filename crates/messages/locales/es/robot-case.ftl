robot-case-wall = El robot chocó con una pared al ir al { $direction ->
        [N] norte
        [S] sur
        [E] este
       *[W] oeste
    }, en el movimiento { $number }.
robot-case-wall-help = Pregunta si hay una puerta al { $direction ->
        [N] norte
        [S] sur
        [E] este
       *[W] oeste
    } justo antes de cada movimiento en esa dirección.
robot-case-endless = El programa no dejó de mover el robot: { $moves } movimientos en un mundo de { $rooms } { $rooms ->
        [one] cuarto
       *[other] cuartos
    }, sin terminar.
robot-case-endless-help = Sigue el camino del robot y busca el ciclo cuya condición nunca llega a ser falsa.
robot-case-direction = '{ $text }' no es una dirección.
robot-case-direction-help = Las direcciones son 'N' (norte), 'S' (sur), 'E' (este) y 'W' (oeste).
robot-case-direction-help-capital = Escribe '{ $letter }', una sola letra mayúscula.
robot-case-direction-help-west = El oeste es 'W'.
robot-case-must-end = El programa ya había mostrado la respuesta correcta, pero también debe terminar.

robot-case-wrong-rooms = { $right ->
        [one] Hay 1 cuarto
       *[other] Hay { $right } cuartos
    }, pero el programa respondió { $got }, en el mensaje "{ $said }".
robot-case-wrong-answer = La respuesta es { $right }, pero el programa respondió { $got }, en el mensaje "{ $said }".
robot-case-no-number = Ningún mensaje contiene { $counts_rooms ->
        [true] un número de cuartos
       *[false] un número
    }. El último fue "{ $said }".
robot-case-no-number-help = Muestra al final { $counts_rooms ->
        [true] el número de cuartos
       *[false] la respuesta
    }, como en "Total: 36".
robot-case-character-help = El número se convirtió en un solo carácter. Conviértelo primero en texto, con QString::number o std::to_string.
robot-case-silent = El programa terminó sin mostrar nada.
robot-case-silent-help = Pásale a display() { $counts_rooms ->
        [true] el número de cuartos
       *[false] la respuesta
    }.
robot-case-silent-help-printed = Pásale a display() { $counts_rooms ->
        [true] el número de cuartos
       *[false] la respuesta
    }. Lo que un programa imprime no es su respuesta.
robot-case-silent-help-unmoved = Pásale a display() { $counts_rooms ->
        [true] el número de cuartos
       *[false] la respuesta
    }. Si tu código está en una función, asegúrate de llamarla.
