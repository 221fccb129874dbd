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

outcome-failure = { $verdict }: { $what }
outcome-failure-in-case = { $verdict } en el caso { $case }: { $what }
outcome-failure-on-line = { $verdict }, { $line }: { $what }
outcome-failure-in-case-on-line = { $verdict } en el caso { $case }, { $line }: { $what }
