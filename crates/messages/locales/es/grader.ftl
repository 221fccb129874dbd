grader-exercise-twice = el ejercicio { $name } se indicó dos veces
grader-exercise-twice-help = indica cada ejercicio una sola vez
grader-exposed = { $path } está entre las herramientas de { $language }, que los programas de los estudiantes pueden leer
grader-exposed-help = guarda las entregas y las calificaciones en otra carpeta
grader-fault = gridlab no pudo hacer su parte: { $cause }.
grader-fault-with-help = gridlab no pudo hacer su parte: { $cause }; { $help }.
grader-refused = Entrega rechazada. { $why }

grader-no-program = No hay programa para { $exercise }.
grader-not-graded = Sin calificar: { $names }.
grader-which-exercise = No se sabe qué ejercicio corresponde a { $names }; un comentario `gridlab: NOMBRE` lo aclararía.
grader-which-program = No se sabe cuál de { $names } es para { $exercise }.
grader-rivals-differ = No se sabe cuál de { $names } es para { $exercise }; obtienen { $scores }.
grader-rivals-agree = No se sabe cuál de { $names } es para { $exercise }, pero obtienen lo mismo.
grader-imported-is-better = Se califica { $names }, porque le va mejor que a { $other }, que es del mismo proyecto.
grader-for-other = { $file } falla en { $exercise }, y dice que es para { $other }.
grader-named-for-other = { $file } falla en { $exercise }, y lleva el nombre de otro ejercicio.
grader-for-robot = { $file } falla en { $exercise }, y parece ser para otro ejercicio: maneja el robot.
grader-cannot-judge = { $file }: { $cause }.
grader-needs = { $file } necesita { $other }, que gridlab no pudo incorporar al programa.
grader-guessed = { $file } parece un programa, pero tal como está no compila.

grader-near-limit = { $file } está cerca del límite de tiempo: un caso usó el { $percent }% de ese límite.
grader-passed-alone = { $file } está cerca del límite de tiempo. Lo superó una vez, y obtuvo este puntaje al ejecutarse de nuevo sin otros programas.
grader-slow-alone = { $file } está cerca del límite de tiempo. Volvió a superarlo sin otros programas, pero pasa ese caso con un 50% más de tiempo.
grader-sampled = { $file } es demasiado lento para todos los casos: en { $seconds } s ejecutó { GROUPED($run) } de los { GROUPED($total) } de { $group }, y los demás podrían estar mal. Fija su puntaje, o aumenta group_seconds en el ejercicio.
grader-carries-state = { $file } se comporta distinto en un proceso nuevo, así que quizá lleva respuestas de un caso a otro.
grader-carries-state-in = { $file } se comporta distinto en el caso { $case } en un proceso nuevo, así que quizá lleva respuestas de un caso a otro.
grader-too-few-moves = { $file } hace { $moves } { $moves ->
        [one] movimiento
       *[other] movimientos
    } con h = { $h }, w = { $w }, menos que el mínimo demostrado, { $least }.
grader-holds-answers = { $count ->
        [one] { $file } tiene escrita la respuesta del caso { $case }, en la línea { $line }, así que quizá no la calcula.
       *[other] { $file } tiene escritas las respuestas de { $count } casos, así que quizá no las calcula: un cambio en la línea { $line } hace fallar el caso { $case }.
    }
