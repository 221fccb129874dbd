rule-asks-one-way-moves-another-summary = Un movimiento en una dirección distinta a la de la puerta por la que se preguntó
rule-asks-one-way-moves-another-explanation = Preguntar por una puerta solo dice si el robot puede ir en esa dirección.
rule-asks-one-way-moves-another = La línea { $asking_line } pregunta por { $asked }, pero la línea { $moving_line } va hacia { $moved }.
rule-asks-one-way-moves-another-two-doors = Este ciclo debe preguntar solo por la puerta que cruza.

rule-counts-moves-not-rooms-summary = Un contador que empieza con 1 de menos o de más
rule-counts-moves-not-rooms-explanation = Una fila de 4 cuartos se recorre con 3 movimientos. Un contador de cuartos empieza en 1, por el cuarto en el que está el robot.
rule-counts-moves-not-rooms = Un contador que empieza en 0 cuenta los movimientos, que son uno menos que los cuartos. El cuarto en el que empieza el robot también cuenta.
rule-counts-moves-not-rooms-high = Este contador empieza con 1 de más.

rule-if-for-while-summary = `if` donde el robot debe seguir hasta la pared
rule-if-for-while-explanation = `if` ejecuta su bloque una vez como máximo. `while` lo ejecuta una y otra vez, mientras la condición sea verdadera.
rule-if-for-while = `if` ejecuta su bloque una sola vez, así que el robot hace un solo movimiento y no llega a la pared.

rule-loop-counts-nothing-summary = Un recorrido que no se cuenta, o que se cuenta en otra variable
rule-loop-counts-nothing-explanation = Cada ciclo que mide un lado debe sumar 1 a la variable de ese lado después de cada movimiento.
rule-loop-counts-nothing = Este ciclo mueve el robot, pero nada en él aumenta { $name }.
rule-loop-counts-nothing-other = Este ciclo aumenta { $at }, pero { $name } nunca aumenta.

rule-loop-never-moves-summary = Un ciclo que pregunta por una puerta y nunca la cruza
rule-loop-never-moves-explanation = Preguntar por una puerta no mueve el robot. Mientras no se mueva, la respuesta es la misma.
rule-loop-never-moves = El robot nunca se mueve dentro de este ciclo, así que la puerta sigue ahí y el ciclo nunca termina. Preguntar no lo mueve.

rule-walks-the-wrong-way-summary = Un ciclo que se aleja de los cuartos que hay que contar
rule-walks-the-wrong-way-explanation = El norte está arriba, el sur abajo, el este a la derecha y el oeste a la izquierda. Un robot en la esquina superior izquierda solo puede ir al este y al sur.
rule-walks-the-wrong-way = Este ciclo va hacia { $at }, pero los cuartos que hay que contar están en la otra dirección. El norte está arriba y el este, a la derecha.
