score-above-maximum = El puntaje supera el máximo, que es hasta donde llega una hoja de calificaciones.
score-not-marked = Aún no has calificado { $part } para { $names }. Cuenta como 0 hasta que lo hagas, con gridlab review o en { $adjustments }.
score-total-is-final = El total está fijado, así que no cuentan los puntos que sumaste o restaste.
score-nothing-to-add-to = No hay un puntaje al que sumarle puntos; `set` fija uno.
score-lateness-unknown = { $is_late ->
        [true] Con retraso, pero no se sabe de cuánto.
       *[false] No se puede saber si este trabajo se entregó con retraso.
    } Fija `{ $target }` en gridlab review o en adjustments.csv; con 0 no hay penalización.
score-no-status = La penalización por retraso necesita la columna Estado de la hoja de Moodle. Indica --worksheet, y --column status=TÍTULO si gridlab no la encuentra; o indica --late-penalty 0.
score-draft = Es un borrador, que no se llegó a enviar.
score-late = { $days } { $days ->
        [one] día
       *[other] días
    } de retraso.
score-late-penalty = { $days } { $days ->
        [one] día
       *[other] días
    } de retraso, lo que resta { $points } { $points ->
        [one] punto
       *[other] puntos
    }.
score-claim-unreadable = La afirmación "{ $claim }" no se entiende, y no ganó puntos.
score-claim-unclear = La afirmación "{ $claim }" es cierta en solo una de estas lecturas, y no ganó puntos.
score-note = { $file }: { $note }
