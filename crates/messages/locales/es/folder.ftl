folder-and-more = { $names } y { $count } más
folder-cannot-write = no se puede escribir { $path }: { $error }
folder-cannot-write-help = corrígelo y ejecuta el mismo comando otra vez; lo terminado se conserva
folder-is-a-file = { $path } es un archivo
folder-is-a-file-help = indica una carpeta en --out
folder-among-submissions = escribir en { $path } cambiaría las entregas
folder-among-submissions-help = indica una carpeta nueva en --out
folder-busy = otro gridlab está calificando en { $path }
folder-busy-help = espera a que termine, o indica otra carpeta en --out
folder-not-ours = calificar en { $path } reemplazaría { $names }, que gridlab no escribió
folder-not-ours-help = indica una carpeta nueva en --out, o saca de esta lo que se menciona
folder-unfinished = { $path } no contiene una calificación terminada por este gridlab
folder-unfinished-help = ejecuta gridlab grade con esa carpeta en --out y luego inténtalo de nuevo
folder-kept = Puede que { $name } se haya editado, y ahora se llama { $kept }. Los cambios de calificaciones van en { $adjustments }.
folder-seed-repaired = { $file } estaba dañado. Se reparó con la semilla de la última vez, { $seed }.
folder-seed-lost = { $file } está dañado, así que no se conoce la semilla de la última vez
folder-seed-lost-help = indica --seed N; una semilla distinta de la última puede cambiar algunas calificaciones
folder-options = Esta vez se usa { $flags }. { $count ->
        [one] La carpeta de salida conserva esta opción hasta que indiques { $undoing }.
       *[other] La carpeta de salida conserva cada una de estas opciones hasta que indiques { $undoing }.
    }
folder-attach-by-hand = Canvas solo toma un informe de un zip como comentario a un archivo de programa o a un zip. Por eso, adjunta en SpeedGrader los informes de { $names }; el resumen tiene los enlaces.

folder-purpose-overview = el resumen, con el informe de cada estudiante: empieza aquí
folder-purpose-worksheet = las calificaciones, para subirlas por primera vez a la plataforma del curso
folder-purpose-changes = solo las calificaciones que cambiaron desde entonces, para las siguientes veces
folder-purpose-table = las calificaciones, para una hoja de cálculo
folder-purpose-json = lo mismo con todos los detalles, para scripts
folder-purpose-adjustments = tuyo: cambios de calificaciones y comentarios; gridlab review lo edita
folder-purpose-feedback = los informes, para subirlos a la plataforma del curso como retroalimentación
