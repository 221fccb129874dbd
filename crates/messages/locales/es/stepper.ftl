stepper-controls = Ejecución paso a paso
stepper-record = Paso a paso
stepper-start = Al principio
stepper-back = Atrás
stepper-step = Paso
stepper-over = Sin entrar
stepper-out = Salir
stepper-move = Movimiento
stepper-back-title = Retrocede un paso
stepper-step-title = Ejecuta una línea, y entra en las funciones a las que llame
stepper-over-title = Ejecuta una línea completa, sin entrar en las funciones a las que llame. Con Shift: hacia atrás
stepper-out-title = Ejecuta hasta que termine esta función. Con Shift: vuelve a su llamada
stepper-move-title = Ejecuta hasta que el robot se mueva. Con Shift: vuelve al movimiento anterior
stepper-slider = Posición en la ejecución
stepper-to-line = A la línea
stepper-to-line-title = Escribe el número de una línea y presiona Enter, o haz clic en ese número en el programa
stepper-wrong = Dónde falla
stepper-case = El caso
stepper-example = Ejemplo: { $case }
stepper-right = Correcto
stepper-output-right = La respuesta es correcta.
stepper-cropped = La parte que rodea al robot
stepper-expected = Se esperaba
stepper-came = Tu programa dio
stepper-state = Variables y llamadas
stepper-variables = Variables
stepper-calls = Llamadas

script-stepper-not-recorded = Para seguir este caso línea por línea, ejecuta otra vez el comando con --case { $id }
script-stepper-counter = Paso { GROUPED($step) } de { GROUPED($count) }
script-stepper-invitation = Sigue este caso línea por línea y observa las variables.
script-stepper-end = No hay más pasos.
script-stepper-next-line = La línea { $line } es la siguiente.
script-stepper-returns = { $name } devuelve { $value }.
script-stepper-call-ends = { $name } termina.
script-stepper-gap = La ejecución es muy larga, así que { $count ->
        [one] se omite 1 paso
       *[other] se omiten { GROUPED($count) } pasos
    } antes de este.
script-stepper-never-runs = { $whole ->
        [true] La línea { $line } no se ejecuta en este caso.
       *[false] La línea { $line } no se ejecuta en los pasos que se conservaron.
    }
script-stepper-outdated = Cambiaste el programa después de esta ejecución.
script-stepper-not-known = No se conoce una única respuesta correcta
script-stepper-nothing = { $over ->
        [true] nada
       *[false] nada todavía
    }
script-stepper-printed = { $errors ->
        [true] Imprimió en la salida de errores
       *[false] Imprimió
    }
script-stepper-unset = aún sin valor
script-stepper-name-unset = { $name } aún no tiene valor
script-stepper-was = antes { $value }
script-stepper-changed = (acaba de cambiar)
script-stepper-more-items = y { GROUPED($count) } más
script-stepper-outside = { $name } vale { $index }: está fuera de rango
script-stepper-no-variables = Aquí todavía no hay variables.
script-stepper-locals = En { $name }
script-stepper-held-by = En { $name }, que espera a esta llamada
script-stepper-globals = { $inside ->
        [true] Fuera de todas las funciones
       *[false] Variables
    }
script-stepper-top-level = programa
script-stepper-call-line = línea { $line }
script-stepper-more-calls = { GROUPED($count) } { $count ->
        [one] llamada
       *[other] llamadas
    } más

own-input = Mi entrada
own-input-label = Tu entrada
own-input-placeholder = O escribe mientras se ejecuta
own-input-run = Probar esta entrada
own-prompt = Escribe una línea y presiona Enter
own-waiting = El programa espera a que escribas una línea.
own-end-of-input = Fin de la entrada
own-world = Dibujar un mundo
own-world-run = Ejecutar aquí
script-own-entry = { $robot ->
        [true] Tu propio mundo
       *[false] Tu propia entrada
    }
script-own-world-unfinished = El robot debe poder llegar a todos los cuartos. Cambia el mundo y ejecuta otra vez.
