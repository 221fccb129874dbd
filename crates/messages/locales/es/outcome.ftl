outcome-verdict = { $verdict ->
        [accepted] Aceptado
        [wrong-answer] Respuesta incorrecta
        [no-answer] Sin respuesta
        [illegal-move] Movimiento ilegal
        [crash] Error de ejecución
        [move-limit] Límite de movimientos
        [time-limit] Límite de tiempo
        [memory-limit] Límite de memoria
        [output-limit] Límite de salida
       *[compile-error] Error de compilación
    }

outcome-part = { $name ->
        [claim] afirmación
        [corridor] pasillo
        [crowded] muchas piezas
        [efficiency] eficiencia
        [huge] enormes
        [large] grandes
        [medium] medianos
        [narrow] angostos
        [no-move] sin jugada
        [ordinary] normales
        [perfect-play] juego perfecto
        [random] al azar
        [rules] reglas
        [short] cortos
        [tiny] diminutos
        [walk] recorrido
        [win-or-block] ganar o bloquear
       *[other] { $name }
    }

outcome-failure = { $verdict }: { $what }
outcome-failure-in-case = { $verdict } en el caso { $case }: { $what }
outcome-failure-on-line = { $verdict }, { $line }: { $what }
outcome-failure-in-case-on-line = { $verdict } en el caso { $case }, { $line }: { $what }
