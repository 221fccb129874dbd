pipeline-unnamed = no se sabe para qué ejercicio es { $file }
pipeline-unnamed-help = indica --exercise NOMBRE, o ponle un comentario `{ $marker } gridlab: NOMBRE`; los nombres son { $names }
pipeline-no-robot = { $exercise } no tiene un robot que poner en un mundo
pipeline-no-robot-help = para ejecutar un solo caso, usa --case
pipeline-fixed-world = El programa crea un solo mundo fijo, así que solo se ejecutó ahí, sin puntaje. Para probarlo en todos los mundos, indica --exercise NOMBRE.

pipeline-does-not-compile = El programa no compila: { $cause }
pipeline-compiler-failed = El programa no compila: el compilador falló

pipeline-hidden = El programa falla en un caso oculto.
pipeline-hidden-help = Lee el enunciado otra vez y busca un caso que esté permitido y que no hayas probado.
pipeline-slow-bonus = Con esto solo pierdes los puntos extra. Un método más rápido los ganaría.

pipeline-sampled = El programa es demasiado lento para ejecutar todos los casos de un grupo en { $seconds } s. Se evaluó con una muestra, del más pequeño al más grande: { $shares }.
pipeline-sampled-share = { $run } de { GROUPED($total) } { $total ->
        [one] caso
       *[other] casos
    } en { $group }
pipeline-slept = Estuvo en pausa { $seconds } s en cada uno. Quita sus pausas.
pipeline-mean-time = Un caso tardó { $seconds } s en promedio.
pipeline-even-time = Un caso tardó { $seconds } s en promedio, y el más fácil tardó casi tanto como el más difícil.
pipeline-busiest-line = La { $line } consumió más tiempo que cualquier otra: { $code }

pipeline-checker = el verificador del ejercicio, { $file }
pipeline-generator = el generador del ejercicio, { $file }
pipeline-solution = la solución del ejercicio, { $file }
pipeline-helper-unbuilt = { $helper }, no compila
pipeline-helper-rejected = { $helper }: { $what }
pipeline-helper-rejected-on-line = { $helper }, { $line }: { $what }
pipeline-helper-failed = { $helper }, falló en el caso { $case }: { $why }
pipeline-helper-help = quien creó el ejercicio debe corregirlo; `gridlab exercise check` lo prueba
pipeline-count = esta cantidad está fuera de rango
pipeline-count-help = un ejercicio puede generar de 1 a { $most } casos en total
pipeline-generated-too-much = los casos generados del ejercicio ocupan más de { $megabytes } MB
pipeline-yardstick-fails = { $file }, la referencia de { $exercise }, falla
pipeline-yardstick-fails-help = corrígela: `gridlab exercise check` dice cómo falla
pipeline-yardstick-stale = el { $file } de { $exercise } es para mundos distintos de { $case }
pipeline-yardstick-stale-help = empaqueta el ejercicio otra vez, desde la carpeta del docente
