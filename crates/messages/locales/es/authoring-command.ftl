authoring-command-checking = Verificando
authoring-command-no-faults = No se encontró ningún problema en { $name }.
authoring-command-faults = { $name } tiene { GROUPED($faults) } { $faults ->
        [one] problema
       *[other] problemas
    }.
authoring-command-ok = bien
authoring-command-fault = problema
authoring-command-note = nota

authoring-command-no-binary = no se encuentra este programa: { $error }
authoring-command-no-binary-help = indica --binary ARCHIVO
authoring-command-autograder-written =
    Se escribió { $zip }, un calificador automático para { $name }, con la semilla { $seed }.
    En Gradescope, crea una tarea de programación de { $points } puntos, activa su tabla de posiciones si quieres y sube el zip.

authoring-command-budget = El presupuesto era de { $budget } millones de pasos. Auméntalo con --budget, o pon los tamaños más grandes en `samples`.
authoring-command-stored = Se guardó en { $file }.

authoring-command-packing = Empaquetando
authoring-command-packed = Se escribió { $zip }, la copia de { $name } para estudiantes.
authoring-command-pack-has-yardstick = Contiene el número de movimientos que hace tu solución, pero no la solución.
authoring-command-pack-lacks = No incluye { GROUPED($cases) } { $cases ->
        [one] caso oculto
       *[other] casos ocultos
    }, y otorga { $theirs } de tus { $yours } puntos.
command-and-more = y { $more } más
authoring-command-left-out = No se incluye:
authoring-command-pack-next =
    Ponla junto al sitio y comparte el enlace index.html?exercise={ $file }, o repártela para usarla con
    `gridlab new` y `gridlab run --exercise`.

authoring-command-choose-folder = elige otra carpeta
authoring-command-exists = { $file } ya existe, así que no se { $is_copy ->
        [true] copió
       *[false] escribió
    } nada
authoring-command-written = { $is_copy ->
        [true] { $files ->
            [one] Se copió 1 archivo
           *[other] Se copiaron { GROUPED($files) } archivos
        }
       *[false] { $files ->
            [one] Se escribió 1 archivo
           *[other] Se escribieron { GROUPED($files) } archivos
        }
    } en { $folder }:
authoring-command-edit-next = Edítalos, pon una solución tuya en solutions/ y luego ejecuta: { $command }
authoring-command-inputs-written = { $count ->
        [one] Se escribió 1 entrada nueva. Revísala
       *[other] Se escribieron { GROUPED($count) } entradas nuevas. Revísalas
    }: solo tu enunciado dice qué entradas son válidas.
authoring-command-no-inputs = No se encontró ninguna entrada nueva a partir de las que tiene el ejercicio. Escribe dos o tres que sean más distintas entre sí.
authoring-command-not-folder = { $path } no es la carpeta de un ejercicio
authoring-command-not-folder-help = crea una con `gridlab exercise copy`
