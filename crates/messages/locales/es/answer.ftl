answer-way-text = El texto marcado se leyó como la respuesta "{ $answer }".
answer-way-drawn = El tablero marcado se leyó como la respuesta "{ $answer }".
answer-way-squares = Las casillas marcadas se leyeron como la respuesta "{ $answer }".
answer-way-list-from-one = Las filas marcadas se cuentan desde 1, y se leyeron como la respuesta "{ $answer }".
answer-way-pair = Los números marcados se leyeron como { $column_first ->
        [true] una columna y una fila
       *[false] una fila y una columna
    }, contadas desde { $first } en la esquina { $from_bottom ->
        [true] inferior
       *[false] superior
    } izquierda: { $answer }.
answer-way-cell = El número marcado se leyó como una casilla, contada desde { $first } en la esquina { $from_bottom ->
        [true] inferior
       *[false] superior
    } izquierda: { $answer }.

answer-evidence-always = En ese lugar está la respuesta correcta en todos los casos.
answer-evidence-most = Ninguna otra parte de la salida acierta en más casos.
answer-evidence-several = Es la primera de { GROUPED($count) } respuestas correctas.
answer-evidence-rival = Pero lo otro que está marcado puede ser una segunda respuesta.

answer-rival = El programa da más de una respuesta: "{ $right }" y "{ $rival }".
answer-rival-help = Da una sola respuesta. Si lo otro no es una respuesta, quítalo.

answer-doubt-rival = El programa da la respuesta correcta, pero también otra que gridlab no puede explicar.
answer-doubt-scattered = Todas las salidas contienen la respuesta correcta, pero gridlab no encuentra un mismo lugar donde esté en todos los casos.
answer-doubt-unread = La salida del programa cambia con el caso, pero gridlab no logra leer en ella una respuesta.
answer-doubt-slow = El programa acierta en los casos pequeños, y se queda sin tiempo en uno más grande.
answer-for-teacher = Hay que revisar { $file }. { $doubt }

answer-note-doubt = { $doubt } Si lo entregas así, decide tu docente.
answer-note-run-together = Las columnas están pegadas, así que los números se leyeron según su ancho. Imprime un espacio entre ellos.
answer-note-status = El programa termina con el código { $status } después de su respuesta. Eso suele indicar que un programa falló: termina con el código 0.
answer-note-asks-again = El programa pide más datos después de su respuesta, así que se evaluó lo que había impreso hasta entonces.
answer-note-unfinished = El programa no alcanzó a imprimir todas las soluciones de un caso grande, así que se evaluaron las primeras.
answer-note-key = El programa espera una tecla, así que gridlab presionó una.
answer-note-leak = Un caso dio un resultado después de otros casos, y otro distinto al ejecutarse solo. Por eso cada caso se ejecutó en su propio proceso, lo que tarda más.
answer-note-cleared = En { GROUPED($count) } { $count ->
        [one] caso
       *[other] casos
    } el programa falló al principio, pero acertó al ejecutarse solo. Esa es la ejecución que cuenta. Si usa números aleatorios, puede que no siempre acierte.

answer-heading = La respuesta, en el caso { $case }
answer-mark-answer = la respuesta
answer-mark-rival = ¿otra respuesta?
