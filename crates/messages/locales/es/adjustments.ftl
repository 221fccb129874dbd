adjustments-unreadable = no se puede leer { $file }: { $error }
adjustments-too-large = no se puede leer { $file }: ocupa más de { $megabytes } MB
adjustments-unreadable-help = guárdalo de nuevo, como CSV
adjustments-no-header = ninguna fila tiene los títulos de las columnas
adjustments-header-help = comienza el archivo con la línea { $header }
adjustments-bad-points = `{ $cell }` no sirve como puntos en `{ $column }`
adjustments-bad-points-help = escribe un número como 5 o 2.5, con hasta dos decimales; solo `add` puede ser menor que 0
adjustments-split-number = `{ $whole },{ $decimals }` puede ser un número o dos celdas
adjustments-split-number-help = si es un número, escribe { $whole }.{ $decimals }; si son dos, usa dos filas
adjustments-nobody = esta fila no tiene id ni nombre
adjustments-no-such-name = ningún estudiante se llama `{ $name }`
adjustments-no-such-id = ningún estudiante tiene el id `{ $id }`
adjustments-different-students = el id `{ $id }` y el nombre `{ $name }` son de estudiantes distintos
adjustments-several-students = esta fila corresponde a varios estudiantes
adjustments-whom-help = toma el id y el nombre de grades.csv, o quita la fila
adjustments-no-such-exercise = `{ $exercise }` no es un ejercicio de esta clase
adjustments-no-such-exercise-help = deja la celda vacía para el total; también puedes poner { $names }
adjustments-set-twice = la línea { $line } fija otro valor para el mismo puntaje
adjustments-set-twice-help = quita una de las dos
adjustments-add-days = no se puede sumar nada a { $name }
adjustments-add-days-help = indica los días en la columna `set`
adjustments-total-too-high = { $set } supera el total máximo, { $most }
adjustments-exercise-too-high = { $set } supera lo que el evaluador puede dar por { $name }, que es { $most }
adjustments-part-too-high = { $set } supera lo que vale { $name }, que es { $most }
adjustments-too-high-help = revisa el número; para dar puntos extra, súmalos con `add` al ejercicio o al total
adjustments-files-changed = Los archivos cambiaron después de escribirse la línea { $line } de { $file }. Esa línea se sigue aplicando.
adjustments-restored = Se guardó una copia anterior de { $file } encima de cambios hechos en gridlab review. { $count ->
        [one] Se volvió a aplicar un cambio.
       *[other] Se volvieron a aplicar { $count } cambios.
    } Abre el archivo de nuevo antes de editarlo.

adjustments-conflict = otra persona acaba de cambiar los puntos de este estudiante. Mira los cambios y guarda otra vez si el tuyo sigue siendo válido
adjustments-excepted = Ya se había fijado otro puntaje para { $names }, y se conserva.
adjustments-on-line = { $file }, línea { $line }: { $comment }
