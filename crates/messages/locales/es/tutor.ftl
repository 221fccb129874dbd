tutor-first-error = Empieza por corregir el primer error: los siguientes suelen ser consecuencia de él.
tutor-on-line = Línea { $line }: { $text }
tutor-in-file = Línea { $line } de { $file }: { $text }
tutor-values-at-crash = En la { $line }, { $values }.
tutor-bad-address = Busca un índice fuera de su arreglo, un puntero que nunca recibió valor o una función que se llama a sí misma sin fin.
tutor-abort = Busca una aserción que falló, o una escritura más allá del final de un arreglo.
tutor-trap = Busca una función que termina sin devolver su valor.

tutor-same-output =
    { $silent ->
        [true] El programa no imprime nada con ninguna entrada.
       *[false] El programa imprime lo mismo con todas las entradas.
    }
tutor-too-large = En todos los casos, la respuesta del programa es la correcta más { $amount }.
tutor-too-small = En todos los casos, la respuesta del programa es la correcta menos { $amount }.
tutor-multiple = En todos los casos, la respuesta del programa es { $factor } veces la correcta.
tutor-ends-on-floor = La respuesta del programa siempre es la distancia hasta un punto donde la bala toca el piso, pero no siempre hasta el punto por donde sale. Revisa dónde supone que está la bala cada vez, y cómo lo compara con la abertura.
tutor-same-rows = En todos los cuadrados, todas las filas son iguales.
tutor-empty-cells = En todos los cuadrados, varias celdas siguen en 0: algunos números se escribieron encima de otros, o nunca se escribieron. Sigue el paso que da cuando la siguiente celda está ocupada.
tutor-only-places = Todos los cuadrados tienen cada número una vez, así que solo están mal sus posiciones.
tutor-always-none = Para todo n a partir de 4, el programa responde que no hay solución: su búsqueda nunca termina con el tablero completo.
tutor-gives-up = Todas las colocaciones que imprime el programa son correctas, pero a veces se rinde demasiado pronto. Cuando una columna no tiene ninguna fila segura, la búsqueda debe volver atrás, quitar la reina anterior y probarla en su siguiente fila.
tutor-square-not-free = En todos los fallos, la casilla que indica no está libre.

tutor-attack-row = una fila
tutor-attack-row-test = sus filas son iguales
tutor-attack-rising = una diagonal que sube hacia la derecha
tutor-attack-rising-test = fila - columna vale lo mismo para ambas
tutor-attack-falling = una diagonal que baja hacia la derecha
tutor-attack-falling-test = fila + columna vale lo mismo para ambas

tutor-line-of = la línea { $squares }
tutor-any-row = una fila
tutor-any-column = una columna
tutor-any-diagonal = una diagonal

tutor-never-moved =
    { $cases ->
        [one] El robot nunca se movió.
       *[other] El robot no se movió en ningún caso.
    }
tutor-circle = El robot repite los mismos movimientos una y otra vez: { $moves }.
tutor-move-at = { $way } ({ $line })
tutor-direction =
    { $way ->
        [N] norte
        [S] sur
        [E] este
       *[W] oeste
    }
tutor-idle-move = El movimiento de la { $line } no se ejecutó en ningún caso.
tutor-stopped-short = En este caso el robot se detuvo antes de llegar a la pared { $way }, después de su movimiento de la { $line }.
tutor-formula =
    { $always ->
        [true] En todos los casos, la respuesta del programa es { $formula }.
       *[false] Cuando el programa da una respuesta, es { $formula }.
    }
tutor-formula-rooms = el número de cuartos{ $rest }
tutor-formula-moves = el número de sus movimientos{ $rest }
tutor-formula-twice = el doble del número de cuartos
tutor-formula-sides =
    { $h ->
        [true]
            { $w ->
                [true] { $words }, con h filas y w columnas
               *[false] { $words }, con h filas
            }
       *[false]
            { $w ->
                [true] { $words }, con w columnas
               *[false] { $words }
            }
    }
tutor-depends-on-start = Depende de dónde empieza el robot: con h = { $h } y w = { $w }, acierta desde { $right } de { $starts } inicios.
tutor-right-only-when = El programa solo acierta cuando { $condition }.
tutor-fails-only-when = El programa solo falla cuando { $condition }.
tutor-fails-only-from = El programa solo falla cuando el robot empieza { $start }.

tutor-when-one-room = el mundo es un solo cuarto
tutor-when-one-row = el mundo tiene una sola fila
tutor-when-one-column = el mundo tiene una sola columna
tutor-when-one-line = el mundo tiene una sola fila o una sola columna
tutor-when-square = el mundo tiene tantas filas como columnas
tutor-when-odd-rows = el número de filas es impar
tutor-when-odd-columns = el número de columnas es impar
tutor-when-few-rows = el mundo tiene como máximo { $rows ->
        [one] 1 fila
       *[other] { $rows } filas
    }
tutor-when-few-columns = el mundo tiene como máximo { $columns ->
        [one] 1 columna
       *[other] { $columns } columnas
    }

tutor-start-north = con una pared al norte
tutor-start-south = con una pared al sur
tutor-start-west = con una pared al oeste
tutor-start-east = con una pared al este
tutor-start-top-left = en una esquina superior izquierda, con paredes al norte y al oeste
tutor-start-top-right = en una esquina superior derecha, con paredes al norte y al este
tutor-start-bottom-left = en una esquina inferior izquierda, con paredes al sur y al oeste
tutor-start-bottom-right = en una esquina inferior derecha, con paredes al sur y al este
tutor-start-top = en el cuarto de más arriba
