input-own = tu propia entrada
input-for-robot = el ejercicio { $exercise } tiene un robot, y no lee ninguna entrada
input-for-robot-help = Dale en su lugar un mundo propio, con --world ARCHIVO.
input-no-exercise = No se conoce la respuesta correcta, porque no se indicó ningún ejercicio.
input-unknown = No se conoce la respuesta correcta para esta entrada.
input-solution-fails = No se conoce la respuesta correcta. La solución de tu docente falla con esta entrada, que quizá no sea válida para el ejercicio.
input-invalid = Esta entrada no es válida para el ejercicio: { $why }
input-other-form =
    Tal como está escrita, esta entrada no es válida para el ejercicio. Un programa la recibiría así:
    { $form }
input-other-answers = Puede haber otras respuestas correctas.
input-twice = la entrada estándar no puede dar a la vez el programa y su entrada
input-not-checked = Sin comprobar
input-right-answer = Respuesta correcta

trace-hidden = este caso no se puede seguir paso a paso, porque el ejercicio no lo muestra
trace-hidden-help = Sigue un caso que el ejercicio sí muestre, o usa una entrada o un mundo propios.
trace-impossible = gridlab no pudo registrar los pasos de { $file }
trace-impossible-help = El programa se evalúa como siempre. Esto puede deberse a macros que ocultan sus llaves o sus instrucciones.
trace-no-value = (aún sin valor)

trace-note-gap =
    Esta ejecución es larga, así que solo se conservan su principio y su final. { $skipped ->
        [one] Se omite un paso entre ambos.
       *[other] Se omiten { $skipped } pasos entre ambos.
    }
trace-note-hidden = El caso no se puede seguir paso a paso, porque el ejercicio no lo muestra.
trace-note-stopped = El programa se detuvo antes de llegar a su final.
trace-note-simple = Algunas variables de este programa no se pueden mostrar completas.
trace-note-lines = No se pueden mostrar las variables de este programa, solo sus líneas.
trace-note-zeroes = Parece que este programa usa una variable antes de darle un valor. Aquí esas variables empiezan en 0, pero nada lo garantiza.
trace-note-differs = Esta ejecución no fue del todo igual a la que se evaluó. Eso pasa cuando un programa usa números aleatorios, el reloj o memoria a la que no le dio un valor.

trace-wrong-crash = El programa se detiene por un error en esta línea.
trace-wrong-limit = El programa iba por aquí cuando gridlab lo detuvo.
trace-wrong-bump = El robot choca con una pared justo después de este paso.
trace-wrong-display = La respuesta incorrecta se muestra justo después de este paso.
trace-wrong-output = La respuesta incorrecta se imprime justo después de este paso.
trace-wrong-repair = Hasta este paso, un programa corregido hace lo mismo. A partir de aquí, se diferencian.

trace-offer = Recórrelo línea por línea:
trace-heading = Los pasos de { $case }, cada uno con lo que hizo su línea
trace-column-step = Paso
trace-column-line = Línea
trace-column-code = Código
trace-column-effect = Qué hizo
trace-prints = imprime { $text }
trace-reads = lee { $text }
trace-moves = va al { $direction }
trace-hits = choca con una pared al ir al { $direction }
trace-displays = muestra { $text }
trace-calls = llama a { $call }
trace-returns = devuelve { $value }
trace-left-out =
    { $count ->
        [one] no se muestra un paso
       *[other] no se muestran { $count } pasos
    }
trace-see-all = Para recorrer todos los pasos, agrega --open o --json.
