<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>pacgui</name>
    <message>
        <source>$\delta$ enters $m\ge(1/\varepsilon)\ln(1/\delta)$ through a logarithm. Going from $\delta=0.05$ to $\delta=0.005$ raises $m$ from 30 to just 53, because the chance of failure falls exponentially.</source>
        <translation>$\delta$ geht in $m\ge(1/\varepsilon)\ln(1/\delta)$ nur logarithmisch ein. Von $\delta=0{,}05$ zu $\delta=0{,}005$ steigt $m$ von 30 auf nur 53, denn das Fehlschlagrate fällt exponentiell.</translation>
    </message>
    <message>
        <source>$\mathrm{Pr}[A\cup B]\le\mathrm{Pr}[A]+\mathrm{Pr}[B]$, whether or not the events are independent. With 20 points each strip is missed with probability 35.8&#xa0;%, so at most 71.7&#xa0;% of samples fail.</source>
        <translation>$\mathrm{Pr}[A\cup B]\le\mathrm{Pr}[A]+\mathrm{Pr}[B]$, ob unabhängig oder nicht. Bei 20 Punkten wird jeder Streifen zu 35,8&#xa0;% verfehlt, also schlagen höchstens 71,7&#xa0;% der Stichproben fehl.</translation>
    </message>
    <message>
        <source>$\poslabel,\neglabel,\poslabel$: an interval that holds the outer points holds the middle one too. Wherever the three lie, at most 7 of the 8 labellings work. The VC dimension of intervals is 2.</source>
        <translation>$\poslabel,\neglabel,\poslabel$: Ein Intervall, das die äußeren Punkte enthält, enthält auch den mittleren. Wo die drei auch liegen, höchstens 7 der 8 Labelings gehen. Die VC-Dimension der Intervalle ist 2.</translation>
    </message>
    <message>
        <source>$\varepsilon$ enters as $1/\varepsilon$. Going from $\varepsilon=0.1$ to $\varepsilon=0.01$ raises $m$ from 30 to 300. Each further decimal place of accuracy takes ten times the data.</source>
        <translation>$\varepsilon$ geht als $1/\varepsilon$ ein. Von $\varepsilon=0{,}1$ zu $\varepsilon=0{,}01$ steigt $m$ von 30 auf 300. Jede weitere Dezimalstelle an Genauigkeit kostet zehnmal so viele Daten.</translation>
    </message>
    <message>
        <source>$h$ and $\target$ differ only between $a$ and $a^\prime$. Under the uniform distribution on $[0,1]$, probability is length: $\err(h)=|a-a^\prime|$.</source>
        <translation>$h$ und $\target$ unterscheiden sich nur zwischen $a$ und $a^\prime$. Bei Gleichverteilung auf $[0,1]$ ist Wahrscheinlichkeit Länge: $\err(h)=|a-a^\prime|$.</translation>
    </message>
    <message>
        <source>$h$ gets all 7 points right. How often will it be wrong on new ones?</source>
        <translation>$h$ liegt bei allen 7 Punkten richtig. Wie oft irrt es bei neuen?</translation>
    </message>
    <message>
        <source>$h$ is the smallest rectangle around the positive points; the ringed ones hold it in place. It errs on the frame between $h$ and $\target$.</source>
        <translation>$h$ ist das kleinste Rechteck um die positiven Punkte; die umkreisten halten es fest. Es irrt auf dem Rahmen zwischen $h$ und $\target$.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>&amp;Szene</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>1 or more</source>
        <translation>1 oder mehr</translation>
    </message>
    <message>
        <source>150 irises of three species, measured by Edgar Anderson and published by R. A. Fisher in 1936 (UCI Machine Learning Repository, CC BY 4.0). $D$ picks a row at random; setosa is labelled $\poslabel$.</source>
        <translation>150 Schwertlilien dreier Arten, gemessen von Edgar Anderson, veröffentlicht 1936 von R. A. Fisher (UCI Machine Learning Repository, CC BY 4.0). $D$ zieht eine Zeile; setosa ist $\poslabel$.</translation>
    </message>
    <message>
        <source>176 against 76</source>
        <translation>176 gegen 76</translation>
    </message>
    <message>
        <source>A PAC bound must hold for the worst distribution, so on a kind one it is loose. But it has the right shape: on logarithmic axes, the bound and the real error fall side by side, like $1/m$.</source>
        <translation>Eine PAC-Schranke muss für die schlimmste Verteilung gelten, bei einer gutartigen ist sie daher grob. Doch ihre Form stimmt: Auf logarithmischen Achsen fallen Schranke und Fehler parallel, wie $1/m$.</translation>
    </message>
    <message>
        <source>A box that gets as few training labels wrong as any box can.</source>
        <translation>Eine Box mit so wenigen falschen Trainingslabels wie nur möglich.</translation>
    </message>
    <message>
        <source>A caption has at most {limit} characters.</source>
        <translation>Ein Text hat höchstens {limit} Zeichen.</translation>
    </message>
    <message>
        <source>A cautious learner</source>
        <translation>Ein vorsichtiger Lerner</translation>
    </message>
    <message>
        <source>A class is PAC-learnable exactly when its VC dimension $d$ is finite. Up to logarithms, it takes about $d/\varepsilon$ points. We found 1, 2 and 4; the class of all functions shatters every finite set.</source>
        <translation>Ein Hypothesenraum ist genau dann PAC-lernbar, wenn seine VC-Dimension $d$ endlich ist. Bis auf Logarithmen braucht er etwa $d/\varepsilon$ Punkte. Wir fanden 1, 2 und 4; der Raum aller Funktionen zerschmettert jede endliche Menge.</translation>
    </message>
    <message>
        <source>A class is PAC-learnable if there are a learner and a function $m(\varepsilon,\delta)$ such that, for every $D$, every $\target$ in the class and all $\varepsilon,\delta&gt;0$, that many points give $\mathrm{Pr}[\err(h)\le\varepsilon]\ge1-\delta$.</source>
        <translation>Ein Hypothesenraum ist PAC-lernbar, wenn es einen Lerner und eine Funktion $m(\varepsilon,\delta)$ gibt, sodass für jedes $D$, jedes $\target$ aus dem Raum und alle $\varepsilon,\delta&gt;0$ mit so vielen Punkten gilt: $\mathrm{Pr}[\err(h)\le\varepsilon]\ge1-\delta$.</translation>
    </message>
    <message>
        <source>A class shatters $n$ points if it can label them in all $2^n$ ways. Thresholds shatter a single point: put $a$ on one side of it or on the other.</source>
        <translation>Ein Hypothesenraum zerschmettert $n$ Punkte, wenn er alle $2^n$ Labelings erzeugt. Schwellenwertfunktionen zerschmettern einen Punkt: $a$ liegt links oder rechts davon.</translation>
    </message>
    <message>
        <source>A class that cannot be learned</source>
        <translation>Ein nicht lernbarer Hypothesenraum</translation>
    </message>
    <message>
        <source>A class with no structure</source>
        <translation>Ein Hypothesenraum ohne Struktur</translation>
    </message>
    <message>
        <source>A given strip is missed with probability at most $(1-\varepsilon/4)^m$. The union bound over the four gives $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le4(1-\varepsilon/4)^m\le4e^{-\varepsilon m/4}$.</source>
        <translation>Ein bestimmter Streifen wird höchstens mit Wahrscheinlichkeit $(1-\varepsilon/4)^m$ verfehlt. Der Union Bound über alle vier ergibt $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le4(1-\varepsilon/4)^m\le4e^{-\varepsilon m/4}$.</translation>
    </message>
    <message>
        <source>A hidden threshold $a$ labels each point: $\poslabel$ (filled) if $x\ge a$, otherwise $\neglabel$ (hollow). These 7 points are all you get.</source>
        <translation>Ein verborgener Schwellenwert $a$ gibt jedem Punkt ein Label: $\poslabel$ (gefüllt), wenn $x\ge a$, sonst $\neglabel$ (hohl). Mehr als diese 7 Punkte gibt es nicht.</translation>
    </message>
    <message>
        <source>A label turned over by hand can break this step.</source>
        <translation>Ein von Hand umgedrehtes Label kann diesen Schritt ungültig machen.</translation>
    </message>
    <message>
        <source>A lesson has at most {limit} steps.</source>
        <translation>Eine Lektion hat höchstens {limit} Schritte.</translation>
    </message>
    <message>
        <source>A light target cannot fail</source>
        <translation>Zu leicht für einen Fehlschlag</translation>
    </message>
    <message>
        <source>A miss is not a failure</source>
        <translation>Verfehlt ist nicht fehlgeschlagen</translation>
    </message>
    <message>
        <source>A miss need not mean failure.</source>
        <translation>Verfehlt heißt nicht fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A new point can only move $a^\prime$ towards $a$, so the error never rises. It falls in jumps, and on average like $1/m$ for $m$ points. Press Play to watch.</source>
        <translation>Ein neuer Punkt kann $a^\prime$ nur näher an $a$ rücken, der Fehler steigt also nie. Er fällt in Sprüngen, im Mittel wie $1/m$ bei $m$ Punkten. „Start“ zeigt es.</translation>
    </message>
    <message>
        <source>A new sample, a new frame, the same strips: they depend on $D$, $\target$ and $\varepsilon$ alone. Press New sample and watch. Only which of them are hit is left to chance.</source>
        <translation>Neue Stichprobe, neuer Rahmen, dieselben Streifen: Sie hängen nur von $D$, $\target$ und $\varepsilon$ ab. „Neu ziehen“ zeigt es. Zufall ist allein, welche getroffen werden.</translation>
    </message>
    <message>
        <source>A point in a strip pulls that side of $h$ into the strip. With all four hit, the strips cover the frame, and $\err(h)\le\varepsilon$. So a sample can fail only by missing a strip.</source>
        <translation>Ein Punkt in einem Streifen zieht diese Seite von $h$ in den Streifen. Sind alle vier getroffen, überdecken sie den Rahmen, und $\err(h)\le\varepsilon$. Fehlschlagen kann also nur, wer einen Streifen verfehlt.</translation>
    </message>
    <message>
        <source>A poor fit?</source>
        <translation>Schlecht gelernt?</translation>
    </message>
    <message>
        <source>A positive point in a strip pulls h out to it. The gap on that side is then thinner than the strip.</source>
        <translation>Ein positiver Punkt in einem Streifen zieht h bis dorthin. Die Lücke an dieser Seite ist dann dünner als der Streifen.</translation>
    </message>
    <message>
        <source>A proof? “A frame heavier than $\varepsilon$ is missed with probability below $(1-\varepsilon)^m$.”</source>
        <translation>Ein Beweis? „Ein Rahmen, schwerer als $\varepsilon$, wird seltener als mit $(1-\varepsilon)^m$ verfehlt.“</translation>
    </message>
    <message>
        <source>A sample can miss the target altogether. Then $h$ is empty, and its error is the target’s whole mass: 16&#xa0;% here. The proof covers this case, since both strips were missed.</source>
        <translation>Eine Stichprobe kann die Grundwahrheit ganz verfehlen. Dann ist $h$ leer, der Fehler ist ihre ganze Masse: hier 16&#xa0;%. Der Beweis deckt das ab, denn beide Streifen sind leer.</translation>
    </message>
    <message>
        <source>A sample fails only if it misses some strip, and the union bound adds up those chances.</source>
        <translation>Eine Stichprobe schlägt nur fehl, wenn sie einen Streifen verfehlt; der Union Bound addiert diese Risiken.</translation>
    </message>
    <message>
        <source>A sample fails only if it misses the strip.</source>
        <translation>Eine Stichprobe schlägt nur fehl, wenn sie den Streifen verfehlt.</translation>
    </message>
    <message>
        <source>A sample has at most {limit} points.</source>
        <translation>Eine Stichprobe hat höchstens {limit} Punkte.</translation>
    </message>
    <message>
        <source>A strip along each free side</source>
        <translation>Ein Streifen je freier Seite</translation>
    </message>
    <message>
        <source>A table as a distribution</source>
        <translation>Eine Tabelle als Verteilung</translation>
    </message>
    <message>
        <source>A target of two boxes</source>
        <translation>Grundwahrheit aus zwei Boxen</translation>
    </message>
    <message>
        <source>A target outside the class</source>
        <translation>Außerhalb des Hypothesenraums</translation>
    </message>
    <message>
        <source>A threshold, tightest fit</source>
        <translation>Schwellenwert, engste Hülle</translation>
    </message>
    <message>
        <source>About pacgui</source>
        <translation>Über pacgui</translation>
    </message>
    <message>
        <source>Accuracy is dear</source>
        <translation>Genauigkeit ist teuer</translation>
    </message>
    <message>
        <source>Accuracy ε</source>
        <translation>Toleranz ε</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Punkt setzen</translation>
    </message>
    <message>
        <source>Add a point to begin.</source>
        <translation>Setzen Sie zuerst einen Punkt.</translation>
    </message>
    <message>
        <source>Add the scene as a step</source>
        <translation>Szene als Schritt anfügen</translation>
    </message>
    <message>
        <source>Add up the misses</source>
        <translation>Die Risiken addieren</translation>
    </message>
    <message>
        <source>Add up the strips</source>
        <translation>Über die Streifen summieren</translation>
    </message>
    <message>
        <source>After 30 points, $h$ is close to $\target$ but not equal to it. Press New sample a few times: $h$ is different each time.</source>
        <translation>Nach 30 Punkten ist $h$ nahe an $\target$, aber nicht gleich. Drücken Sie ein paarmal „Neu ziehen“: $h$ ist jedes Mal anders.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>An estimate of the true error: the share of {n} fresh points on which h and the target differ, with its 95 % Clopper–Pearson interval.</source>
        <translation>Eine Schätzung des tatsächlichen Fehlers: der Anteil von {n} neuen Punkten, auf denen h von der Grundwahrheit abweicht, mit 95&#xa0;%-Intervall nach Clopper–Pearson.</translation>
    </message>
    <message>
        <source>An interval can hold either point, both or neither: all 4 labellings.</source>
        <translation>Ein Intervall kann den einen Punkt enthalten, den anderen, beide oder keinen: alle 4 Labelings.</translation>
    </message>
    <message>
        <source>Another learner</source>
        <translation>Ein anderer Lerner</translation>
    </message>
    <message>
        <source>Another species</source>
        <translation>Eine andere Art</translation>
    </message>
    <message>
        <source>Any distribution, and how loose</source>
        <translation>Jede Verteilung, und wie grob</translation>
    </message>
    <message>
        <source>Any threshold in the gap fits the sample. Our learner puts its own, $a^\prime$, on the smallest positive point. So its hypothesis $h$ says $\poslabel$ only where the target $\target$ does.</source>
        <translation>Jeder Wert in der Lücke passt. Unser Lerner legt seinen, $a^\prime$, auf den kleinsten positiven Punkt. Seine Hypothese $h$ sagt also nur $\poslabel$, wo es die Grundwahrheit $\target$ tut.</translation>
    </message>
    <message>
        <source>Approximately</source>
        <translation>Annähernd</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>At 5.3&#xa0;%: the box around all versicolor also holds 8 virginica. Real labels need not come from our class, and then the strip proof does not apply.</source>
        <translation>Bei 5,3&#xa0;%: Die Box um alle versicolor enthält auch 8 virginica. Echte Labels müssen nicht aus unserem Hypothesenraum stammen, und dann greift der Streifenbeweis nicht.</translation>
    </message>
    <message>
        <source>Atoms</source>
        <translation>Atome</translation>
    </message>
    <message>
        <source>Back to dragging the target</source>
        <translation>Wieder die Grundwahrheit verschieben</translation>
    </message>
    <message>
        <source>Back to the learner</source>
        <translation>Zurück zum Lerner</translation>
    </message>
    <message>
        <source>Back to the uniform distribution. For $\varepsilon=0.1$ and $\delta=0.05$ the textbook asks for 176 points, and here they are.</source>
        <translation>Zurück zur Gleichverteilung. Für $\varepsilon=0{,}1$ und $\delta=0{,}05$ verlangt das Lehrbuch 176 Punkte, und hier sind sie.</translation>
    </message>
    <message>
        <source>Bar: true error. Circle with whiskers: test error. Diamond: training error.</source>
        <translation>Balken: tatsächlicher Fehler. Kreis mit Fehlerbalken: Testfehler. Raute: Trainingsfehler.</translation>
    </message>
    <message>
        <source>Blank the screen, while presenting</source>
        <translation>Bildschirm abdunkeln, im Vortrag</translation>
    </message>
    <message>
        <source>Both in one picture</source>
        <translation>Beides in einem Bild</translation>
    </message>
    <message>
        <source>Both saw the same {seen} of {n} cells.</source>
        <translation>Beide sahen dieselben {seen} von {n} Zellen.</translation>
    </message>
    <message>
        <source>Bottom side</source>
        <translation>Untere Seite</translation>
    </message>
    <message>
        <source>Break the assumptions</source>
        <translation>Die Annahmen brechen</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Can the fewest mistakes bring this error down to 0?</source>
        <translation>Bringt der Lerner mit den wenigsten Fehlern das auf 0?</translation>
    </message>
    <message>
        <source>Can thresholds shatter two points?</source>
        <translation>Können sie auch zwei Punkte zerschmettern?</translation>
    </message>
    <message>
        <source>Can you beat the learner with these 30 points? Drag your guess, then press Reveal.</source>
        <translation>Schlagen Sie mit diesen 30 Punkten den Lerner? Tipp verschieben, dann „Aufdecken“.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Cells n</source>
        <translation>Zellen n</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Click a picture, or use the arrow keys, to see it large.</source>
        <translation>Ein Klick oder die Pfeiltasten zeigen ein Bild groß.</translation>
    </message>
    <message>
        <source>Click to see one</source>
        <translation>Ein Klick zeigt eine davon</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Lektion schließen</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Coin flips, memorised</source>
        <translation>Münzwürfe, auswendig gelernt</translation>
    </message>
    <message>
        <source>Compare the learners</source>
        <translation>Lerner vergleichen</translation>
    </message>
    <message>
        <source>Confidence is cheap</source>
        <translation>Konfidenz ist billig</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Copy linked tables in…</source>
        <translation>Verknüpfte Tabellen einbetten…</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Copy the chosen columns of {names} in? Whoever gets the saved file can then read them, and needs no other file.</source>
        <translation>Die gewählten Spalten aus {names} einbetten? Wer die gespeicherte Datei erhält, kann sie dann lesen und braucht keine weitere Datei.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Copy the rows in</source>
        <translation>Zeilen einbetten</translation>
    </message>
    <message>
        <source>Copy the whole view</source>
        <translation>Ganze Ansicht kopieren</translation>
    </message>
    <message>
        <source>Could a still better proof get by with fewer?</source>
        <translation>Käme ein noch besserer Beweis mit weniger aus?</translation>
    </message>
    <message>
        <source>Could enough points guarantee at least that?</source>
        <translation>Könnten genügend Punkte wenigstens das garantieren?</translation>
    </message>
    <message>
        <source>Could enough points guarantee that the error is exactly 0?</source>
        <translation>Könnten genügend Punkte garantieren, dass der Fehler genau 0 ist?</translation>
    </message>
    <message>
        <source>Could not export:</source>
        <translation>Export nicht möglich:</translation>
    </message>
    <message>
        <source>Could not open:</source>
        <translation>Öffnen nicht möglich:</translation>
    </message>
    <message>
        <source>Could not save:</source>
        <translation>Speichern nicht möglich:</translation>
    </message>
    <message>
        <source>Count the unseen cells</source>
        <translation>Die ungesehenen Zellen zählen</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>Schritt löschen</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Diamond with centre</source>
        <translation>Raute mit Mitte</translation>
    </message>
    <message>
        <source>Dimension decides</source>
        <translation>Die Dimension entscheidet</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Distribution: {name}</source>
        <translation>Verteilung: {name}</translation>
    </message>
    <message>
        <source>Does a large $n$ defeat the threshold too?</source>
        <translation>Besiegt ein großes $n$ auch die Schwellenwertfunktion?</translation>
    </message>
    <message>
        <source>Does a sample that misses a strip have to fail?</source>
        <translation>Muss eine Stichprobe fehlschlagen, wenn sie einen Streifen verfehlt?</translation>
    </message>
    <message>
        <source>Does our theorem hold for a mere table?</source>
        <translation>Gilt unser Satz auch für eine bloße Tabelle?</translation>
    </message>
    <message>
        <source>Does that make the VC dimension less than 4? Drag the points and try.</source>
        <translation>Ist die VC-Dimension deshalb kleiner als 4? Verschieben Sie die Punkte.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Drag a cluster. Click to add one, right-click to remove one.</source>
        <translation>Cluster verschieben. Klick fügt eins hinzu, Rechtsklick entfernt es.</translation>
    </message>
    <message>
        <source>Drag a point. Click to add one, right-click to remove one.</source>
        <translation>Punkte verschieben. Klick setzt, Rechtsklick entfernt einen.</translation>
    </message>
    <message>
        <source>Drag the clusters</source>
        <translation>Cluster verschieben</translation>
    </message>
    <message>
        <source>Drag the target. Click to add a point, right-click to remove one.</source>
        <translation>Grundwahrheit verschieben. Klick setzt, Rechtsklick entfernt Punkte.</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Zum Radieren ziehen.</translation>
    </message>
    <message>
        <source>Drag to paint where points are likely.</source>
        <translation>Malen Sie, wo Punkte wahrscheinlich sind.</translation>
    </message>
    <message>
        <source>Drag what is under the crosshair</source>
        <translation>Verschieben, was unter dem Fadenkreuz liegt</translation>
    </message>
    <message>
        <source>Drag your guess.</source>
        <translation>Verschieben Sie Ihren Tipp.</translation>
    </message>
    <message>
        <source>Draw one more point</source>
        <translation>Einen weiteren Punkt ziehen</translation>
    </message>
    <message>
        <source>Draw ten more points</source>
        <translation>Zehn weitere Punkte ziehen</translation>
    </message>
    <message>
        <source>Each point misses the strip with probability $1-\varepsilon$, independently of the others. All $m$ miss it with probability $(1-\varepsilon)^m$. With 7 points and $\varepsilon=0.1$, that is 47.8&#xa0;% of samples. This is one of them.</source>
        <translation>Jeder Punkt verfehlt den Streifen unabhängig mit Wahrscheinlichkeit $1-\varepsilon$, alle $m$ Punkte also mit $(1-\varepsilon)^m$. Bei 7 Punkten und $\varepsilon=0{,}1$ sind das 47,8&#xa0;% der Stichproben. Diese ist eine davon.</translation>
    </message>
    <message>
        <source>Each point now has two measurements, and its label is $\poslabel$ inside a hidden rectangle with sides along the axes.</source>
        <translation>Jeder Punkt hat jetzt zwei Messwerte. Sein Label ist $\poslabel$, wenn er in einem verborgenen achsenparallelen Rechteck liegt.</translation>
    </message>
    <message>
        <source>Each sample gives one error. $\varepsilon$ is a place on the error axis; $\delta$ limits the share of samples beyond it.</source>
        <translation>Jede Stichprobe liefert einen Fehler. Dabei ist $\varepsilon$ eine Stelle auf der Fehlerachse; $\delta$ begrenzt den Anteil der Stichproben jenseits davon.</translation>
    </message>
    <message>
        <source>Each strip still has mass $\varepsilon/4$: thin where points are dense, wide where they are rare. The proof uses nothing but that mass, so the same $m$ serves every distribution.</source>
        <translation>Jeder Streifen hat weiter die Masse $\varepsilon/4$: dünn, wo Punkte dicht liegen, breit, wo sie selten sind. Der Beweis nutzt nur diese Masse, daher genügt dasselbe $m$ für jede Verteilung.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>Lektion bearbeiten</translation>
    </message>
    <message>
        <source>Edit the lesson…</source>
        <translation>Lektion bearbeiten…</translation>
    </message>
    <message>
        <source>Efficiently PAC-learnable</source>
        <translation>Effizient PAC-lernbar</translation>
    </message>
    <message>
        <source>Empirical error</source>
        <translation>Empirischer Fehler</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Enter adds a point, Space picks the next, the arrows move it, Delete removes it.</source>
        <translation>Eingabe setzt einen Punkt, Leertaste wählt den nächsten, Pfeiltasten bewegen ihn, Entf entfernt ihn.</translation>
    </message>
    <message>
        <source>Erase from a painting</source>
        <translation>Gemaltes ausradieren</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Error is not area</source>
        <translation>Fehler ist nicht Fläche</translation>
    </message>
    <message>
        <source>Error, probability ≥ {share}</source>
        <translation>Fehler, Wahrsch. ≥ {share}</translation>
    </message>
    <message>
        <source>Errors and bound</source>
        <translation>Fehler und Schranke</translation>
    </message>
    <message>
        <source>Estimated from simulated samples: this share of them has an error in the band.</source>
        <translation>Aus simulierten Stichproben geschätzt: Bei diesem Anteil liegt der Fehler im Band.</translation>
    </message>
    <message>
        <source>Estimated from the samples in the chart, with its 95 % Clopper–Pearson interval.</source>
        <translation>Geschätzt aus den Stichproben im Diagramm, mit 95&#xa0;%-Intervall nach Clopper–Pearson.</translation>
    </message>
    <message>
        <source>Estimated from {n} samples at each size, with 95 % intervals. A size at which none failed has no dot.</source>
        <translation>Geschätzt aus {n} Stichproben je Größe, mit 95&#xa0;%-Intervallen. Größen ohne Fehlschlag haben keinen Punkt.</translation>
    </message>
    <message>
        <source>Every labelling of the points</source>
        <translation>Alle Labelings der Punkte</translation>
    </message>
    <message>
        <source>Every positive point is in the target, so their tightest fit is too. It errs only on the gap between the two.</source>
        <translation>Jeder positive Punkt liegt in der Grundwahrheit, also auch ihre engste Hülle. Sie irrt nur in der Lücke dazwischen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Failure probability</source>
        <translation>Fehlschlagrate</translation>
    </message>
    <message>
        <source>Failure rate (error &gt; ε) at a fixed&#xa0;m</source>
        <translation>Fehlschlagrate (Fehler &gt; ε) bei festem&#xa0;m</translation>
    </message>
    <message>
        <source>Failure δ</source>
        <translation>Fehlschlag δ</translation>
    </message>
    <message>
        <source>Far from it. By their sepals the species overlap, and even the best rectangle gets 29 of the 150 flowers wrong. More data cannot make up for measurements that do not tell the labels apart.</source>
        <translation>Bei Weitem nicht. In den Kelchblättern überlappen sich die Arten, und selbst das beste Rechteck irrt bei 29 der 150 Blüten. Mehr Daten ersetzen keine Messwerte, die die Labels trennen.</translation>
    </message>
    <message>
        <source>Fewer flowers</source>
        <translation>Weniger Blüten</translation>
    </message>
    <message>
        <source>Fewest mistakes</source>
        <translation>Wenigste Fehler</translation>
    </message>
    <message>
        <source>Finish the bound</source>
        <translation>Die Schranke vollenden</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Fit the whole picture</source>
        <translation>Ganzes Bild zeigen</translation>
    </message>
    <message>
        <source>For a fresh sample of a fixed size m, with probability at least 1 − δ:</source>
        <translation>Für eine neue Stichprobe mit festem m, mit Wahrscheinlichkeit ≥ 1 − δ:</translation>
    </message>
    <message>
        <source>For a threshold, a fixed {enough} keeps that probability within δ, whatever n is.</source>
        <translation>Beim Schwellenwert hält ein festes {enough} sie bei höchstens δ, für jedes n.</translation>
    </message>
    <message>
        <source>For an m fixed in advance, the true error is within the bound with probability at least 1 − δ.</source>
        <translation>Für ein vorab festgelegtes m hält der tatsächliche Fehler die Schranke mit Wahrscheinlichkeit mindestens 1 − δ ein.</translation>
    </message>
    <message>
        <source>For every $D$, a finer argument gives $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le\mathrm{Pr}[\mathrm{Bin}(m,\varepsilon)&lt;4]$. This sharp bound needs only 76 points.</source>
        <translation>Ein feineres Argument ergibt für jedes $D$ die Schranke $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le\mathrm{Pr}[\mathrm{Bin}(m,\varepsilon)&lt;4]$. Diese scharfe Schranke braucht nur 76 Punkte.</translation>
    </message>
    <message>
        <source>For every learner, in the mean over coins and draws: one sample can do better. Any guess at an unseen cell is wrong half the time. Memorising attains this bound.</source>
        <translation>Für jeden Lerner, im Mittel über Münzen und Ziehungen: Eine einzelne Stichprobe kann besser sein. Jeder Tipp für eine ungesehene Zelle ist in der Hälfte der Fälle falsch. Auswendiglernen erreicht diese Schranke.</translation>
    </message>
    <message>
        <source>For so large an ε and δ, a mean error of up to ½ does not prove that the error is above ε with a probability above δ.</source>
        <translation>Bei so großem ε und δ beweist ein mittlerer Fehler bis ½ nicht, dass der Fehler mit Wahrscheinlichkeit über δ größer als ε ist.</translation>
    </message>
    <message>
        <source>Four hits are enough</source>
        <translation>Vier Treffer genügen</translation>
    </message>
    <message>
        <source>Four points on a diagonal</source>
        <translation>Vier Punkte auf einer Diagonalen</translation>
    </message>
    <message>
        <source>Four strips</source>
        <translation>Vier Streifen</translation>
    </message>
    <message>
        <source>From each free side, take the thinnest strip with that much mass. The strips depend on D, the target and ε, and never on the sample.</source>
        <translation>An jeder freien Seite nehmen wir den dünnsten Streifen dieser Masse. Die Streifen hängen von D, der Grundwahrheit und ε ab, nie von der Stichprobe.</translation>
    </message>
    <message>
        <source>From each side of $\target$, move inwards until the strip has mass $\varepsilon/4$. The strips overlap at the corners, so together they weigh at most $\varepsilon$.</source>
        <translation>Von jeder Seite von $\target$ gehen wir nach innen, bis der Streifen die Masse $\varepsilon/4$ hat. Die Streifen überlappen an den Ecken, zusammen wiegen sie also höchstens $\varepsilon$.</translation>
    </message>
    <message>
        <source>Full screen, with large type. F5 starts, and Esc leaves.</source>
        <translation>Vollbild mit großer Schrift. F5 startet, Esc beendet.</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Guess the interval</source>
        <translation>Das Intervall erraten</translation>
    </message>
    <message>
        <source>Guess the rectangle</source>
        <translation>Das Rechteck erraten</translation>
    </message>
    <message>
        <source>Guess the rule</source>
        <translation>Die Regel erraten</translation>
    </message>
    <message>
        <source>Halfway between the tightest and the widest fit; a side that nothing stops stays tight.</source>
        <translation>Mitten zwischen engster und weitester Hülle; eine Seite, die nichts aufhält, bleibt eng.</translation>
    </message>
    <message>
        <source>Hardly any</source>
        <translation>Kaum eine</translation>
    </message>
    <message>
        <source>Have we shown that the class is PAC-learnable?</source>
        <translation>Haben wir gezeigt, dass der Hypothesenraum PAC-lernbar ist?</translation>
    </message>
    <message>
        <source>Here $D$ sits on 100 single points, and the mass of a strip jumps from 0 to 6&#xa0;%. Take the thinnest strip with at least $\varepsilon/4$. It is hit no less often, and without its inner edge it weighs at most $\varepsilon/4$.</source>
        <translation>Hier sitzt $D$ auf 100 einzelnen Punkten, und die Masse eines Streifens springt von 0 auf 6&#xa0;%. Wir nehmen den dünnsten mit mindestens $\varepsilon/4$. Er wird nicht seltener getroffen und wiegt ohne seine Innenkante höchstens $\varepsilon/4$.</translation>
    </message>
    <message>
        <source>Here p = {p} and ε = {epsilon}.</source>
        <translation>Hier ist p = {p} und ε = {epsilon}.</translation>
    </message>
    <message>
        <source>Here the error is {error}.</source>
        <translation>Hier beträgt der Fehler {error}.</translation>
    </message>
    <message>
        <source>Here the whole experiment is repeated many times, with 30 fresh points each time. About 4.2&#xa0;% of the samples end above $\varepsilon$: just under the 5&#xa0;% that $\delta$ allows.</source>
        <translation>Hier wird der ganze Versuch oft wiederholt, jedes Mal mit 30 neuen Punkten. Etwa 4,2&#xa0;% der Stichproben enden über $\varepsilon$: knapp unter den 5&#xa0;%, die $\delta$ erlaubt.</translation>
    </message>
    <message>
        <source>Here {base} to the power {m} is {chance}.</source>
        <translation>Hier ergibt {base} hoch {m} den Wert {chance}.</translation>
    </message>
    <message>
        <source>Hidden with the target.</source>
        <translation>Mit der Grundwahrheit verborgen.</translation>
    </message>
    <message>
        <source>Hide target</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Hitting every strip is enough</source>
        <translation>Alle Streifen treffen genügt</translation>
    </message>
    <message>
        <source>Holds for every consistent learner and every distribution, if the target is in the class and was fixed before the m points were drawn.</source>
        <translation>Gilt für jeden konsistenten Lerner und jede Verteilung, wenn die Grundwahrheit im Hypothesenraum liegt und vor dem Ziehen der m Punkte feststand.</translation>
    </message>
    <message>
        <source>Holds for the tightest fit and every distribution, if the target is in the class and was fixed before the m points were drawn.</source>
        <translation>Gilt für die engste Hülle und jede Verteilung, wenn die Grundwahrheit im Hypothesenraum liegt und vor dem Ziehen der m Punkte feststand.</translation>
    </message>
    <message>
        <source>How large is its true error? Take a guess.</source>
        <translation>Wie groß ist der tatsächliche Fehler? Schätzen Sie.</translation>
    </message>
    <message>
        <source>How loose is the bound?</source>
        <translation>Wie grob ist die Schranke?</translation>
    </message>
    <message>
        <source>How many really fail?</source>
        <translation>Wie viele schlagen wirklich fehl?</translation>
    </message>
    <message>
        <source>The bound holds with probability at least {share}, for an m fixed in advance.</source>
        <translation>Die Schranke gilt mit Wahrscheinlichkeit ≥ {share}, für vorab festgelegtes m.</translation>
    </message>
    <message>
        <source>The bound is for a fixed m of drawn points; had all {all} been drawn, it would be {bound}.</source>
        <translation>Es zählt ein festes m gezogener Punkte; wären alle {all} gezogen, gälte {bound}.</translation>
    </message>
    <message>
        <source>The share of samples that may fail, once m is as large as a bound asks for.</source>
        <translation>Der Anteil der Stichproben, die fehlschlagen dürfen, sobald m so groß ist, wie eine Schranke verlangt.</translation>
    </message>
    <message>
        <source>The training points come from the left half, the test points from the whole square. The target’s right half is never seen, so the error stays above 15&#xa0;% for every $m$. None of our bounds holds.</source>
        <translation>Die Trainingspunkte stammen aus der linken Hälfte, die Testpunkte aus dem ganzen Quadrat. Die rechte Hälfte der Grundwahrheit bleibt ungesehen, der Fehler daher für jedes $m$ über 15&#xa0;%. Keine unserer Schranken gilt.</translation>
    </message>
    <message>
        <source>Training and test points come from different distributions, so none of these bounds holds.</source>
        <translation>Trainings- und Testpunkte stammen aus verschiedenen Verteilungen, daher gilt keine dieser Schranken.</translation>
    </message>
    <message>
        <source>exceeded: at a fixed m, δ allows it</source>
        <translation>darüber: δ erlaubt es bei festem m</translation>
    </message>
    <message>
        <source>● {positive}    ○ {negative}    × {crossed}</source>
        <translation>● {positive}    ○ {negative}    × {crossed}</translation>
    </message>
    <message>
        <source>✓ This sample is within ε; for a fixed m ≥ {m}, at least {share} of samples are.</source>
        <translation>✓ Fehler höchstens ε; bei festem m ≥ {m} gilt das für ≥ {share} der Stichproben.</translation>
    </message>
    <message>
        <source>If the whole target weighed no more than ε, no sample could fail. So suppose that it weighs more.</source>
        <translation>Wöge die Grundwahrheit höchstens ε, könnte keine Stichprobe fehlschlagen. Nehmen wir also an, sie wiegt mehr.</translation>
    </message>
    <message>
        <source>In practice they differ far less than their bounds do. The errors of the tightest, the widest and the middle fit all fall as $m$ grows, and the middle one does best here.</source>
        <translation>In der Praxis unterscheiden sie sich weit weniger als ihre Schranken. Die Fehler der engsten, weitesten und mittleren Hülle fallen alle mit wachsendem $m$; die mittlere ist hier am besten.</translation>
    </message>
    <message>
        <source>In this class, that learner takes at most {limit} points.</source>
        <translation>In diesem Hypothesenraum nimmt dieser Lerner höchstens {limit} Punkte.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Intervals have VC dimension 2. Two points can be shattered, but no three: an interval that holds the outer two holds the middle one too.</source>
        <translation>Intervalle haben VC-Dimension 2. Zwei Punkte lassen sich zerschmettern, drei nie: Ein Intervall mit den beiden äußeren enthält auch den mittleren.</translation>
    </message>
    <message>
        <source>Intervals shatter two</source>
        <translation>Intervalle zerschmettern zwei</translation>
    </message>
    <message>
        <source>Intervals stop at two</source>
        <translation>Intervalle schaffen nur zwei</translation>
    </message>
    <message>
        <source>Is a still smaller target harder to learn?</source>
        <translation>Ist eine noch kleinere Grundwahrheit schwerer zu lernen?</translation>
    </message>
    <message>
        <source>It is 5.3&#xa0;%. The error is the probability of the frame, and few points ever fall where $h$ is wrong. Where the learner sees little, it is also tested little.</source>
        <translation>Er beträgt 5,3&#xa0;%. Der Fehler ist die Wahrscheinlichkeit des Rahmens, und wo $h$ irrt, landen nur wenige Punkte. Wo der Lerner wenig sieht, wird er auch wenig geprüft.</translation>
    </message>
    <message>
        <source>It is efficiently PAC-learnable if the learner’s time, and hence its sample, is polynomial in $1/\varepsilon$, $1/\delta$ and the size of a point and of the target. Thresholds pass: one scan of the sample finds the smallest positive point.</source>
        <translation>Er ist effizient PAC-lernbar, wenn die Laufzeit, und damit die Stichprobe, polynomiell in $1/\varepsilon$, $1/\delta$ und der Größe von Punkt und Grundwahrheit ist. Schwellenwertfunktionen sind es: Ein Durchlauf findet den kleinsten positiven Punkt.</translation>
    </message>
    <message>
        <source>It seems to work</source>
        <translation>Es scheint zu klappen</translation>
    </message>
    <message>
        <source>Keep the link</source>
        <translation>Verknüpfung behalten</translation>
    </message>
    <message>
        <source>Keys, anywhere</source>
        <translation>Tasten, überall</translation>
    </message>
    <message>
        <source>Keys, on the picture</source>
        <translation>Tasten, im Bild</translation>
    </message>
    <message>
        <source>Labellings realised: {realised} of {all}</source>
        <translation>Realisierte Labelings: {realised} von {all}</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Labels are not always right, so the strip proof fails; the VC bound holds instead.</source>
        <translation>Nicht alle Labels stimmen, der Streifenbeweis scheitert; stattdessen gilt die VC-Schranke.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Learner: {name}</source>
        <translation>Lerner: {name}</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Leave full screen, or stop</source>
        <translation>Vollbild verlassen oder anhalten</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Let the class guess from the labelled points, then reveal the target</source>
        <translation>Den Kurs anhand der Labels raten lassen, dann die Grundwahrheit aufdecken</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Logarithmic axes</source>
        <translation>Logarithmische Achsen</translation>
    </message>
    <message>
        <source>Many rectangles are consistent: they fit these 30 points without a mistake. They disagree in the shaded region.</source>
        <translation>Viele Rechtecke sind konsistent: Sie passen fehlerfrei zu diesen 30 Punkten. Im schattierten Bereich sind sie sich uneins.</translation>
    </message>
    <message>
        <source>Many samples</source>
        <translation>Viele Stichproben</translation>
    </message>
    <message>
        <source>Mark a strip of probability $\varepsilon$ just right of $a$. One point in it is enough: then $a^\prime$ lies in the strip too, and $\err(h)\le\varepsilon$. The learner needs no knowledge of the strip; only the proof does.</source>
        <translation>Wir markieren einen Streifen der Wahrscheinlichkeit $\varepsilon$ direkt rechts von $a$. Ein Punkt darin genügt: Dann liegt auch $a^\prime$ im Streifen, und $\err(h)\le\varepsilon$. Den Streifen braucht nur der Beweis, nicht der Lerner.</translation>
    </message>
    <message>
        <source>Mean error, lower bound</source>
        <translation>Mittlerer Fehler, mindestens</translation>
    </message>
    <message>
        <source>Memorising</source>
        <translation>Auswendiglernen</translation>
    </message>
    <message>
        <source>Middle fit</source>
        <translation>Mittlere Hülle</translation>
    </message>
    <message>
        <source>Missing the strip</source>
        <translation>Den Streifen verfehlen</translation>
    </message>
    <message>
        <source>More data makes it worse</source>
        <translation>Mehr Daten machen es schlimmer</translation>
    </message>
    <message>
        <source>More points, less error</source>
        <translation>Mehr Punkte, kleinerer Fehler</translation>
    </message>
    <message>
        <source>More samples</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Most likely none: the chance of failure is below 0.001&#xa0;%. Rigid quarters of $\varepsilon$, the union bound and $1-x\le e^{-x}$ each gave something away.</source>
        <translation>Höchstwahrscheinlich keine: Das Fehlschlagrate liegt unter 0,001&#xa0;%. Die starren Viertel von $\varepsilon$, der Union Bound und $1-x\le e^{-x}$ haben jeweils etwas verschenkt.</translation>
    </message>
    <message>
        <source>Mouse, on the picture</source>
        <translation>Maus, im Bild</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move the crosshair; with Ctrl, in long steps</source>
        <translation>Fadenkreuz bewegen; mit Strg in großen Schritten</translation>
    </message>
    <message>
        <source>Move the target, an edge, a corner or a placed point</source>
        <translation>Grundwahrheit, Kante, Ecke oder gesetzten Punkt verschieben</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Needed: {needed}. Here: {masses}.</source>
        <translation>Nötig: {needed}. Hier: {masses}.</translation>
    </message>
    <message>
        <source>Never five</source>
        <translation>Niemals fünf</translation>
    </message>
    <message>
        <source>New sample</source>
        <translation>Neu ziehen</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Next step of the proof</source>
        <translation>Nächster Beweisschritt</translation>
    </message>
    <message>
        <source>Next step, while presenting</source>
        <translation>Nächster Schritt, im Vortrag</translation>
    </message>
    <message>
        <source>No box is consistent, so h is the tightest fit.</source>
        <translation>Keine Box ist konsistent, daher ist h die engste Hülle.</translation>
    </message>
    <message>
        <source>No chart</source>
        <translation>Kein Diagramm</translation>
    </message>
    <message>
        <source>No guarantee for this sample: a drawn point was removed.</source>
        <translation>Hier keine Garantie: Ein gezogener Punkt wurde entfernt.</translation>
    </message>
    <message>
        <source>No guarantee for this sample: a label was turned over by hand.</source>
        <translation>Hier keine Garantie: Ein Label wurde von Hand umgedreht.</translation>
    </message>
    <message>
        <source>No guarantee for this sample: it was picked for its error.</source>
        <translation>Keine Garantie: Die Stichprobe wurde nach ihrem Fehler gewählt.</translation>
    </message>
    <message>
        <source>No guarantee: here a placed point can mislead the learner.</source>
        <translation>Keine Garantie: Ein gesetzter Punkt kann hier irreführen.</translation>
    </message>
    <message>
        <source>No guarantee: placed points are not random.</source>
        <translation>Keine Garantie: Gesetzte Punkte sind nicht zufällig.</translation>
    </message>
    <message>
        <source>No points yet: click the picture, or draw a sample.</source>
        <translation>Noch keine Punkte: ins Bild klicken oder eine Stichprobe ziehen.</translation>
    </message>
    <message>
        <source>No positive point</source>
        <translation>Kein positiver Punkt</translation>
    </message>
    <message>
        <source>No sample can fail: the whole target weighs no more than ε.</source>
        <translation>Keine Stichprobe kann fehlschlagen: Die Grundwahrheit wiegt höchstens ε.</translation>
    </message>
    <message>
        <source>No sample size is enough</source>
        <translation>Keine Stichprobe ist groß genug</translation>
    </message>
    <message>
        <source>No, it is data</source>
        <translation>Nein, es sind Daten</translation>
    </message>
    <message>
        <source>No. Even with 300 points, none falls exactly on $a$, as this close-up shows. So we ask only for $h$ to be approximately correct: $\err(h)\le\varepsilon$.</source>
        <translation>Nein. Selbst von 300 Punkten fällt keiner genau auf $a$, wie die Nahaufnahme zeigt. Wir verlangen daher nur, dass $h$ annähernd richtig ist: $\err(h)\le\varepsilon$.</translation>
    </message>
    <message>
        <source>No. For $\varepsilon=0.1$ and $\delta=0.05$, 30 points suffice for a threshold, whatever $n$ is. Both classes are infinite. What differs is how much the seen labels say about the unseen ones.</source>
        <translation>Nein. Für $\varepsilon=0{,}1$ und $\delta=0{,}05$ genügen ihr 30 Punkte, wie groß $n$ auch ist. Beide Hypothesenräume sind unendlich. Der Unterschied ist, wie viel die gesehenen Labels über die ungesehenen verraten.</translation>
    </message>
    <message>
        <source>No. This sample misses the right strip, but comes so close on the left that its error is 8.9&#xa0;%, within $\varepsilon=0.1$. Hitting both strips is sufficient, not necessary.</source>
        <translation>Nein. Diese Stichprobe verfehlt den rechten Streifen, kommt links aber so nah, dass ihr Fehler 8,9&#xa0;% beträgt, weniger als $\varepsilon=0{,}1$. Beide Streifen zu treffen ist hinreichend, nicht notwendig.</translation>
    </message>
    <message>
        <source>No: $m(\varepsilon,\delta)$ is fixed first, and must then serve every $D$. Spread $D$ over 1,000 cells, and the same 200 points leave a mean error of 40.9&#xa0;%.</source>
        <translation>Nein: $m(\varepsilon,\delta)$ steht zuerst fest und muss dann für jedes $D$ genügen. Verteilen wir $D$ auf 1&#x202f;000 Zellen, lassen dieselben 200 Punkte einen mittleren Fehler von 40,9&#xa0;%.</translation>
    </message>
    <message>
        <source>No: in a diamond each point has a side of the rectangle to itself, and all 16 labellings work. One shattered set proves that the VC dimension is at least 4.</source>
        <translation>Nein: In einer Raute hat jeder Punkt eine Rechteckseite für sich, und alle 16 Labelings gehen. Eine zerschmetterte Menge beweist, dass die VC-Dimension mindestens 4 ist.</translation>
    </message>
    <message>
        <source>No: it levels off at 15&#xa0;%, the error of the best single interval. More data closes the gap to the best hypothesis in the class. Only a richer class can lower that floor.</source>
        <translation>Nein: Er bleibt bei 15&#xa0;% stehen, dem Fehler des besten Intervalls. Mehr Daten schließen den Abstand zur besten Hypothese im Raum. Tiefer kommt nur ein reicherer Hypothesenraum.</translation>
    </message>
    <message>
        <source>No: only 3 of the 4 labellings work, as the left point cannot be $\poslabel$ while the right one is $\neglabel$. The VC dimension is the size of the largest shattered set. For thresholds it is 1.</source>
        <translation>Nein: Nur 3 der 4 Labelings gehen, denn der linke Punkt kann nicht $\poslabel$ sein, wenn der rechte $\neglabel$ ist. Die VC-Dimension ist die Größe der größten zerschmetterten Menge. Für Schwellenwertfunktionen ist sie 1.</translation>
    </message>
    <message>
        <source>No: this one has mass 8&#xa0;%, less than $\varepsilon$. Even the empty hypothesis is approximately correct. No sample can fail, so there is no need for strips.</source>
        <translation>Nein: Diese hat die Masse 8&#xa0;%, weniger als $\varepsilon$. Schon die leere Hypothese ist annähernd richtig. Keine Stichprobe kann fehlschlagen, Streifen sind also unnötig.</translation>
    </message>
    <message>
        <source>Noise rate η</source>
        <translation>Rauschrate η</translation>
    </message>
    <message>
        <source>Noise: {name}</source>
        <translation>Rauschen: {name}</translation>
    </message>
    <message>
        <source>None of these bounds covers this case.</source>
        <translation>Keine dieser Schranken deckt diesen Fall ab.</translation>
    </message>
    <message>
        <source>None of {n} samples failed. Lower m or ε to see one.</source>
        <translation>Keine von {n} Stichproben schlug fehl. Senken Sie m oder ε, um einen Fehlschlag zu sehen.</translation>
    </message>
    <message>
        <source>Not everything is learnable</source>
        <translation>Nicht alles ist lernbar</translation>
    </message>
    <message>
        <source>Not for this learner. On a cross, no point can hold two sides of $h$, and the sharp bound is exact. With 76 points, 4.7&#xa0;% of samples fail; with 75 it is 5.04&#xa0;%, which is more than $\delta$.</source>
        <translation>Nicht für diesen Lerner. Auf einem Kreuz kann kein Punkt zwei Seiten von $h$ halten, und die scharfe Schranke ist exakt. Bei 76 Punkten schlagen 4,7&#xa0;% der Stichproben fehl, bei 75 sind es 5,04&#xa0;%, mehr als $\delta$.</translation>
    </message>
    <message>
        <source>Not that either. These 30 points were drawn fairly, and still the error is 15.4&#xa0;%. Bad luck is possible at every $m$. So we ask only that it be rare: $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le\delta$.</source>
        <translation>Auch das nicht. Diese 30 Punkte wurden fair gezogen, und doch beträgt der Fehler 15,4&#xa0;%. Pech ist bei jedem $m$ möglich. Wir verlangen daher nur, dass es selten ist: $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le\delta$.</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>Nothing to prove</source>
        <translation>Nichts zu beweisen</translation>
    </message>
    <message>
        <source>Nothing: an unseen label is a fresh coin flip, and any guess is wrong half the time. So no learner does better than memorising. A threshold on the same cells is different: one point settles many.</source>
        <translation>Nichts: Ein ungesehenes Label ist ein neuer Münzwurf, jeder Tipp trifft nur mit halber Chance. Kein Lerner schlägt also das Auswendiglernen. Anders ein Schwellenwert auf denselben Zellen: Ein Punkt entscheidet viele.</translation>
    </message>
    <message>
        <source>Now any label flips with probability $\eta=0.1$, negative ones too. The learner still takes the tightest fit.</source>
        <translation>Jetzt kippt jedes Label mit Wahrscheinlichkeit $\eta=0{,}1$, auch negative. Der Lerner nimmt weiterhin die engste Hülle.</translation>
    </message>
    <message>
        <source>Now each positive label turns into $\neglabel$ with probability $\eta=0.2$. The hypothesis stays inside $\target$, but only unflipped points can hit a strip. So $\varepsilon$ becomes $\varepsilon(1-\eta)$, and 176 points become 220.</source>
        <translation>Jedes positive Label wird jetzt mit Wahrscheinlichkeit $\eta=0{,}2$ zu $\neglabel$. Die Hypothese bleibt in $\target$, doch nur unverfälschte Punkte treffen einen Streifen. Aus $\varepsilon$ wird $\varepsilon(1-\eta)$, aus 176 Punkten werden 220.</translation>
    </message>
    <message>
        <source>Now the hidden target is an interval: the label is $\poslabel$ if $a\le x\le b$, otherwise $\neglabel$. Here are 12 points.</source>
        <translation>Jetzt ist die verborgene Grundwahrheit ein Intervall: Das Label ist $\poslabel$, wenn $a\le x\le b$, sonst $\neglabel$. Hier sind 12 Punkte.</translation>
    </message>
    <message>
        <source>Now versicolor is labelled $\poslabel$. The tightest fit makes no mistake on these 20 draws, although no rectangle fits the whole table.</source>
        <translation>Jetzt hat versicolor das Label $\poslabel$. Die engste Hülle macht bei diesen 20 Ziehungen keinen Fehler, obwohl kein Rechteck zur ganzen Tabelle passt.</translation>
    </message>
    <message>
        <source>Nowhere. Label a leftmost, a rightmost, a lowest and a highest point $\poslabel$. Their box holds all five, so the point left over cannot be $\neglabel$. Here 21 of the 32 labellings work. The VC dimension is 4.</source>
        <translation>Nirgends. Je ein äußerster Punkt links, rechts, unten und oben erhält $\poslabel$. Ihre Box enthält alle fünf, der übrige Punkt kann also nicht $\neglabel$ sein. Hier gehen 21 der 32 Labelings. Die VC-Dimension ist 4.</translation>
    </message>
    <message>
        <source>Of 10,000 such samples, 500 are allowed to fail. How many will?</source>
        <translation>Von 10&#x202f;000 solchen Stichproben dürfen 500 fehlschlagen. Wie viele werden es?</translation>
    </message>
    <message>
        <source>One cell in {k} is shown.</source>
        <translation>Eine von je {k} Zellen wird gezeigt.</translation>
    </message>
    <message>
        <source>One false positive is enough to stretch $h$, and a large sample has them everywhere. $h$ grows to the whole square, and its error tends to 70&#xa0;%: all that lies outside the target.</source>
        <translation>Ein einziges falsch positives Label dehnt $h$, und eine große Stichprobe hat sie überall. So wächst $h$ zum ganzen Quadrat, und der Fehler strebt gegen 70&#xa0;%: alles außerhalb der Grundwahrheit.</translation>
    </message>
    <message>
        <source>One good set is enough</source>
        <translation>Eine gute Menge genügt</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>Ein Punkt</translation>
    </message>
    <message>
        <source>One strip</source>
        <translation>Ein Streifen</translation>
    </message>
    <message>
        <source>One strip of mass $\varepsilon$ did for a threshold. What do we need now?</source>
        <translation>Beim Schwellenwert genügte ein Streifen der Masse $\varepsilon$. Was brauchen wir jetzt?</translation>
    </message>
    <message>
        <source>One-sided noise</source>
        <translation>Einseitiges Rauschen</translation>
    </message>
    <message>
        <source>Only 39.2&#xa0;% do. The proof gives ground twice: it counts a sample that misses both strips two times, and it counts harmless misses as failures. A bound has to be safe, not exact.</source>
        <translation>Nur 39,2&#xa0;%. Der Beweis verschenkt zweierlei: Stichproben, die beide Streifen verfehlen, zählt er doppelt, und harmloses Verfehlen zählt er als Fehlschlag. Eine Schranke muss sicher sein, nicht exakt.</translation>
    </message>
    <message>
        <source>Only a heavy target can fail</source>
        <translation>Kein Fehlschlag ohne Masse</translation>
    </message>
    <message>
        <source>Only unflipped points can hit a strip, so the bounds have ε(1 − η) for ε.</source>
        <translation>Nur unverfälschte Punkte treffen einen Streifen; in den Schranken steht daher ε(1&#xa0;−&#xa0;η) statt ε.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Tabelle öffnen</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>PAC bound</source>
        <translation>PAC-Schranke</translation>
    </message>
    <message>
        <source>PAC-learnable</source>
        <translation>PAC-lernbar</translation>
    </message>
    <message>
        <source>Paint a distribution</source>
        <translation>Verteilung malen</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Tabelle einfügen</translation>
    </message>
    <message>
        <source>Picture of the target, the sample and the hypothesis</source>
        <translation>Bild der Grundwahrheit, der Stichprobe und der Hypothese</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Play as a GIF…</source>
        <translation>Ablauf als GIF…</translation>
    </message>
    <message>
        <source>Play: draw points one by one</source>
        <translation>Start: Punkte einzeln ziehen</translation>
    </message>
    <message>
        <source>Points: {all}, of which positive: {positive}.</source>
        <translation>Punkte: {all}, davon positiv: {positive}.</translation>
    </message>
    <message>
        <source>Positive value</source>
        <translation>Positiver Wert</translation>
    </message>
    <message>
        <source>Positive: {column} is {value}</source>
        <translation>Positiv: {column} ist {value}</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vortrag</translation>
    </message>
    <message>
        <source>Present on</source>
        <translation>Vortrag auf</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Vorheriger Schritt</translation>
    </message>
    <message>
        <source>Previous step of the proof</source>
        <translation>Vorheriger Beweisschritt</translation>
    </message>
    <message>
        <source>Previous step, while presenting</source>
        <translation>Vorheriger Schritt, im Vortrag</translation>
    </message>
    <message>
        <source>Probably</source>
        <translation>Wahrscheinlich</translation>
    </message>
    <message>
        <source>Probably, approximately</source>
        <translation>Wahrscheinlich, annähernd</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Beweis</translation>
    </message>
    <message>
        <source>Proof strips</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Put LaTeX between $ signs. A caption has at most {limit} characters.</source>
        <translation>LaTeX steht zwischen $-Zeichen. Ein Text hat höchstens {limit} Zeichen.</translation>
    </message>
    <message>
        <source>Put it to the test</source>
        <translation>Die Probe aufs Exempel</translation>
    </message>
    <message>
        <source>Put the scene in this step</source>
        <translation>Szene in den Schritt übernehmen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Raise n to {n}, and at {m} every learner has a target on which its error is above ε with a probability above δ.</source>
        <translation>Ab n = {n} hat bei {m} jeder Lerner eine Grundwahrheit, bei der sein Fehler mit Wahrscheinlichkeit über δ größer als ε ist.</translation>
    </message>
    <message>
        <source>Random target</source>
        <translation>Zufällige Grundwahrheit</translation>
    </message>
    <message>
        <source>Real data: irises</source>
        <translation>Echte Daten: Schwertlilien</translation>
    </message>
    <message>
        <source>Realisability</source>
        <translation>Realisierbarkeit</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Rectangles</source>
        <translation>Rechtecke</translation>
    </message>
    <message>
        <source>Rectangles give these four points only 11 of their 16 labellings.</source>
        <translation>Rechtecke erzeugen für diese vier Punkte nur 11 der 16 Labelings.</translation>
    </message>
    <message>
        <source>Rectangles have VC dimension 4. A diamond can be shattered, but no five points: a rectangle that holds a leftmost, a rightmost, a lowest and a highest one holds all five.</source>
        <translation>Rechtecke haben VC-Dimension 4. Eine Raute lässt sich zerschmettern, fünf Punkte nie: Ein Rechteck mit je einem äußersten Punkt links, rechts, unten und oben enthält alle fünf.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Remove every point</source>
        <translation>Alle Punkte entfernen</translation>
    </message>
    <message>
        <source>Remove the guess</source>
        <translation>Tipp entfernen</translation>
    </message>
    <message>
        <source>Reset everything</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore this step</source>
        <translation>Diesen Schritt wiederherstellen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Right-click or Alt-click</source>
        <translation>Rechtsklick oder Alt-Klick</translation>
    </message>
    <message>
        <source>Rows left out for a missing value: {n}.</source>
        <translation>Wegen fehlender Werte ausgelassene Zeilen: {n}.</translation>
    </message>
    <message>
        <source>Run samples slowly</source>
        <translation>Stichproben langsam ziehen</translation>
    </message>
    <message>
        <source>Run {n} samples</source>
        <translation>{n} Stichproben ziehen</translation>
    </message>
    <message>
        <source>Sa&amp;mple</source>
        <translation>Stich&amp;probe</translation>
    </message>
    <message>
        <source>Sample size m</source>
        <translation>Größe m</translation>
    </message>
    <message>
        <source>Samples: {done} of {total}</source>
        <translation>Stichproben: {done} von {total}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>Lektion speichern unter…</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Szene speichern</translation>
    </message>
    <message>
        <source>Save the scene as…</source>
        <translation>Szene speichern unter…</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Unter anderem Namen speichern…</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>{name} gespeichert</translation>
    </message>
    <message>
        <source>Saved {name}. It opens only together with {names}.</source>
        <translation>{name} gespeichert. Die Datei öffnet sich nur zusammen mit {names}.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Set $2e^{-\varepsilon m/2}\le\delta$ and solve: $m\ge(2/\varepsilon)\ln(2/\delta)$. For $\varepsilon=0.1$ and $\delta=0.05$ that is 74 points, where a threshold needed 30.</source>
        <translation>Wir fordern $2e^{-\varepsilon m/2}\le\delta$ und lösen auf: $m\ge(2/\varepsilon)\ln(2/\delta)$. Für $\varepsilon=0{,}1$ und $\delta=0{,}05$ sind das 74 Punkte; eine Schwellenwertfunktion brauchte 30.</translation>
    </message>
    <message>
        <source>Setosa is realisable</source>
        <translation>Setosa ist realisierbar</translation>
    </message>
    <message>
        <source>Shade what is undecided</source>
        <translation>Offenen Bereich schattieren</translation>
    </message>
    <message>
        <source>Share the error between the ends: one strip of mass $\varepsilon/2$ inside each. If both hold a point, each gap lies within its strip, and $\err(h)\le\varepsilon/2+\varepsilon/2=\varepsilon$.</source>
        <translation>Wir teilen den Fehler auf: an jedem Ende ein Streifen der Masse $\varepsilon/2$. Enthalten beide einen Punkt, liegt jede Lücke in ihrem Streifen, und $\err(h)\le\varepsilon/2+\varepsilon/2=\varepsilon$.</translation>
    </message>
    <message>
        <source>Shattered: so the VC dimension is at least {n}.</source>
        <translation>Zerschmettert: Die VC-Dimension ist also mindestens {n}.</translation>
    </message>
    <message>
        <source>Shattering</source>
        <translation>Zerschmettern</translation>
    </message>
    <message>
        <source>Shattering and VC dimension</source>
        <translation>Zerschmettern und VC-Dimension</translation>
    </message>
    <message>
        <source>Shift and Enter</source>
        <translation>Umschalt und Eingabe</translation>
    </message>
    <message>
        <source>Shift and arrows</source>
        <translation>Umschalt und Pfeiltasten</translation>
    </message>
    <message>
        <source>Shift-click</source>
        <translation>Umschalt-Klick</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Show a failure</source>
        <translation>Fehlschlag zeigen</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>So far the target was itself in the learner’s class: the problem was realisable. Here it has two pieces and the learner has one interval. Even the best interval errs on 15&#xa0;%, and no amount of data helps.</source>
        <translation>Bisher lag die Grundwahrheit selbst im Hypothesenraum: Das Problem war realisierbar. Hier hat sie zwei Teile, der Lerner aber nur ein Intervall. Selbst das beste irrt bei 15&#xa0;%, und keine Datenmenge hilft.</translation>
    </message>
    <message>
        <source>Solve for $\varepsilon$ instead: with probability at least $1-\delta$ we have $\err(h)\le(4/m)\ln(4/\delta)$. With 1,760 points that is 1.0&#xa0;%, a tenth as much. On logarithmic axes the bound is a straight line.</source>
        <translation>Wir lösen nach $\varepsilon$ auf: Mit Wahrscheinlichkeit mindestens $1-\delta$ gilt $\err(h)\le(4/m)\ln(4/\delta)$. Bei 1&#x202f;760 Punkten ist das 1,0&#xa0;%, ein Zehntel. Auf logarithmischen Achsen ist die Schranke eine Gerade.</translation>
    </message>
    <message>
        <source>Solve for m</source>
        <translation>Nach m auflösen</translation>
    </message>
    <message>
        <source>Something went wrong, and your scene is kept. The details are in {log}</source>
        <translation>Etwas ist schiefgegangen; Ihre Szene bleibt erhalten. Näheres steht in {log}</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Start a new round with a hidden target</source>
        <translation>Neue Runde mit verborgener Grundwahrheit beginnen</translation>
    </message>
    <message>
        <source>Step title</source>
        <translation>Schritttitel</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Strips hit: {hits} of {k}. The error is {error}.</source>
        <translation>Streifen getroffen: {hits} von {k}. Der Fehler beträgt {error}.</translation>
    </message>
    <message>
        <source>Structure makes learning possible</source>
        <translation>Struktur macht Lernen möglich</translation>
    </message>
    <message>
        <source>Suppose we have ten times the points. What error can we promise?</source>
        <translation>Angenommen, wir haben zehnmal so viele Punkte. Welchen Fehler können wir zusagen?</translation>
    </message>
    <message>
        <source>Symmetric noise</source>
        <translation>Symmetrisches Rauschen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Take all functions from $\mathbb{N}$ to $\{\neglabel,\poslabel\}$. Let $D$ be uniform on $n=50$ cells, and let coin flips choose their labels.</source>
        <translation>Wir nehmen alle Funktionen von $\mathbb{N}$ nach $\{\neglabel,\poslabel\}$. Dabei sei $D$ gleichverteilt auf $n=50$ Zellen, und Münzwürfe bestimmen deren Labels.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Grundwahrheit</translation>
    </message>
    <message>
        <source>Teach PAC learning: drag a target, draw samples, read the error beside the bound.</source>
        <translation>PAC-Lernen lehren: Grundwahrheit verschieben, Stichproben ziehen, den Fehler neben der Schranke ablesen.</translation>
    </message>
    <message>
        <source>Test distribution: {name}</source>
        <translation>Testverteilung: {name}</translation>
    </message>
    <message>
        <source>Tested somewhere else</source>
        <translation>Anderswo geprüft</translation>
    </message>
    <message>
        <source>That would allow 4.2&#xa0;% of failures at $m=30$, but 56&#xa0;% of samples fail. The frame is made from the sample, so it is always empty. The argument needs regions that are fixed before the draw.</source>
        <translation>Das erlaubte bei $m=30$ nur 4,2&#xa0;% Fehlschläge, es sind aber 56&#xa0;%. Der Rahmen entsteht aus der Stichprobe und ist daher immer leer. Das Argument braucht Bereiche, die vor dem Ziehen feststehen.</translation>
    </message>
    <message>
        <source>The German and Thai texts are model-translated.</source>
        <translation>Die deutschen und thailändischen Texte wurden von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>The best in the class</source>
        <translation>Das Beste im Hypothesenraum</translation>
    </message>
    <message>
        <source>The best rectangle</source>
        <translation>Das beste Rechteck</translation>
    </message>
    <message>
        <source>The bound is true, but says nothing yet.</source>
        <translation>Die Schranke gilt, sagt aber noch nichts.</translation>
    </message>
    <message>
        <source>The chart…</source>
        <translation>Diagramm…</translation>
    </message>
    <message>
        <source>The cross</source>
        <translation>Das Kreuz</translation>
    </message>
    <message>
        <source>The cure: stop trusting every label, and take the rectangle with the fewest mistakes. On the same points the training error is near $\eta$, and the true error is below 2&#xa0;%.</source>
        <translation>Die Abhilfe: nicht jedem Label trauen, sondern das Rechteck mit den wenigsten Fehlern nehmen. Auf denselben Punkten liegt der Trainingsfehler nahe $\eta$ und der tatsächliche Fehler unter 2&#xa0;%.</translation>
    </message>
    <message>
        <source>The distribution changed after the draw: a fair test needs a new sample.</source>
        <translation>Verteilung nachträglich geändert: Ein fairer Test zieht neu.</translation>
    </message>
    <message>
        <source>The distribution moves last</source>
        <translation>Die Verteilung zieht zuletzt</translation>
    </message>
    <message>
        <source>The distribution that you made is not saved.</source>
        <translation>Ihre eigene Verteilung ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>The error bound</source>
        <translation>Die Fehlerschranke</translation>
    </message>
    <message>
        <source>The error is a length</source>
        <translation>Der Fehler ist eine Länge</translation>
    </message>
    <message>
        <source>The errors of many samples as CSV…</source>
        <translation>Fehler vieler Stichproben als CSV…</translation>
    </message>
    <message>
        <source>The errors, ε and the bound on one scale</source>
        <translation>Die Fehler, ε und die Schranke auf einer Skala</translation>
    </message>
    <message>
        <source>The fewest mistakes</source>
        <translation>Die wenigsten Fehler</translation>
    </message>
    <message>
        <source>The labels are clean again, but the target has two pieces. The tightest interval spans both, and so errs on the whole gap between them: 35&#xa0;%.</source>
        <translation>Die Labels stimmen wieder, doch die Grundwahrheit hat zwei Teile. Das engste Intervall umspannt beide und irrt daher auf der ganzen Lücke dazwischen: 35&#xa0;%.</translation>
    </message>
    <message>
        <source>The learner exceeds the {bound}.</source>
        <translation>Der Lerner überschreitet die {bound}.</translation>
    </message>
    <message>
        <source>The learner repeats each label that it has seen, and says negative elsewhere.</source>
        <translation>Der Lerner wiederholt jedes gesehene Label und sagt sonst negativ.</translation>
    </message>
    <message>
        <source>The learner says positive from the first positive cell that it has seen.</source>
        <translation>Der Lerner sagt positiv ab der ersten positiven Zelle, die er gesehen hat.</translation>
    </message>
    <message>
        <source>The learner spans the positive points and no more. So $h$ lies inside $\target$, and errs on two gaps, one at each end.</source>
        <translation>Der Lerner umspannt die positiven Punkte und nicht mehr. Also liegt $h$ in $\target$ und irrt in zwei Lücken, einer an jedem Ende.</translation>
    </message>
    <message>
        <source>The learner with the fewest mistakes gives up a few versicolor to keep the virginica out. It gets 3 of the 150 flowers wrong, or 2&#xa0;%, and no rectangle does better.</source>
        <translation>Der Lerner mit den wenigsten Fehlern opfert einige versicolor, um die virginica auszuschließen. Er irrt bei 3 der 150 Blüten, also 2&#xa0;%, und kein Rechteck ist besser.</translation>
    </message>
    <message>
        <source>The learners compared</source>
        <translation>Die Lerner im Vergleich</translation>
    </message>
    <message>
        <source>The lesson as a handout…</source>
        <translation>Lektion als Handout…</translation>
    </message>
    <message>
        <source>The lesson has unsaved changes.</source>
        <translation>Die Lektion hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>A cell stays unseen with probability $(1-1/n)^m$, so the mean error is at least $(1-1/n)^m/2$. For 50 cells and 30 points that is 27.3&#xa0;%.</source>
        <translation>Eine Zelle bleibt mit Wahrscheinlichkeit $(1-1/n)^m$ ungesehen, der mittlere Fehler ist also mindestens $(1-1/n)^m/2$. Bei 50 Zellen und 30 Punkten sind das 27,3&#xa0;%.</translation>
    </message>
    <message>
        <source>A class in the plane needs a table with two columns.</source>
        <translation>Eine Klasse in der Ebene braucht eine Tabelle mit zwei Spalten.</translation>
    </message>
    <message>
        <source>A decimal number, about {n}</source>
        <translation>Eine Dezimalzahl, etwa {n}</translation>
    </message>
    <message>
        <source>A hypothesis in the class fits every row&apos;s label exactly.</source>
        <translation>Eine Hypothese des Raums passt genau zu allen Labels.</translation>
    </message>
    <message>
        <source>A line needs two different points.</source>
        <translation>Eine Gerade braucht zwei verschiedene Punkte.</translation>
    </message>
    <message>
        <source>A line that gets as few training labels wrong as any line can.</source>
        <translation>Eine Gerade mit so wenigen Trainingsfehlern, wie eine Gerade haben kann.</translation>
    </message>
    <message>
        <source>A polygon needs three corners.</source>
        <translation>Ein Vieleck braucht drei Ecken.</translation>
    </message>
    <message>
        <source>At a fixed m = {m}: {union} and {textbook}. From m = {needed} on, both are at most δ.</source>
        <translation>Bei festem m = {m}: {union} und {textbook}. Ab m = {needed} sind beide höchstens δ.</translation>
    </message>
    <message>
        <source>At {m} every learner has a target on which its error is above ε with a probability above δ, and a larger n does the same to any m.</source>
        <translation>Bei {m} hat jeder Lerner eine Grundwahrheit, bei der sein Fehler mit Wahrscheinlichkeit über δ größer als ε ist; ein größeres n besiegt jedes m.</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>Konvexe Hülle</translation>
    </message>
    <message>
        <source>Convex set</source>
        <translation>Konvexe Menge</translation>
    </message>
    <message>
        <source>Convex sets have infinite VC dimension. Points on a circle are shattered, however many: the hull of some of them holds none of the others.</source>
        <translation>Konvexe Mengen haben unendliche VC-Dimension. Beliebig viele Punkte auf einem Kreis werden zerschmettert: Die Hülle einiger enthält keinen der anderen.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Does row {row}, “{text}”, name the columns?</source>
        <translation>Benennt Zeile {row}, „{text}“, die Spalten?</translation>
    </message>
    <message>
        <source>Drag the line or a handle. Click the arrow to swap the sides.</source>
        <translation>Gerade oder Griff ziehen. Klick auf den Pfeil tauscht die Seiten.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>For this ε and δ, {own} points suffice for this learner, and {any} for any consistent one.</source>
        <translation>Für dieses ε und δ genügen diesem Lerner {own} Punkte, jedem konsistenten {any}.</translation>
    </message>
    <message>
        <source>Goes through the points again and again, and adds label·(1, x, y) to w for each that it gets wrong.</source>
        <translation>Geht die Punkte immer wieder durch und addiert für jeden falsch eingeordneten Label·(1, x, y) zu w.</translation>
    </message>
    <message>
        <source>Half-plane</source>
        <translation>Halbebene</translation>
    </message>
    <message>
        <source>Half-planes have VC dimension 3. A triangle can be shattered, but no four points: one lies in the hull of the others, or two segments between them cross (Radon).</source>
        <translation>Halbebenen haben VC-Dimension 3. Ein Dreieck lässt sich zerschmettern, vier Punkte nie: Einer liegt in der Hülle der anderen, oder zwei Strecken kreuzen sich (Radon).</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Holds for every hypothesis in the class at once, whatever gives the labels, if all m points were drawn. η is the rate of symmetric noise, and Π(n) bounds the labellings of n points.</source>
        <translation>Gilt für alle Hypothesen des Raums zugleich, woher die Labels auch stammen, wenn alle m Punkte gezogen wurden. η ist die Rate des symmetrischen Rauschens, und Π(n) beschränkt die Zahl der Labelings von n Punkten.</translation>
    </message>
    <message>
        <source>Holds for the maximum margin and every distribution, if the target is a half-plane that was fixed before the m points were drawn, and no other points are added.</source>
        <translation>Gilt für den größten Abstand und jede Verteilung, wenn die Grundwahrheit eine Halbebene ist, die vor dem Ziehen der m Punkte feststand, und keine Punkte hinzukommen.</translation>
    </message>
    <message>
        <source>In these samples the learner reached its limit of updates with mistakes left.</source>
        <translation>Bei diesen Stichproben erreichte der Lerner seine Höchstzahl an Schritten, ohne fehlerfrei zu sein.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Labels are not always right, so only the VC bound holds.</source>
        <translation>Die Labels stimmen nicht immer, daher gilt nur die VC-Schranke.</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Letzte Zeile</translation>
    </message>
    <message>
        <source>Learner’s class: {name}</source>
        <translation>Hypothesenraum: {name}</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Make all updates</source>
        <translation>Alle Schritte ausführen</translation>
    </message>
    <message>
        <source>Make the next update</source>
        <translation>Nächsten Schritt ausführen</translation>
    </message>
    <message>
        <source>Maximum margin</source>
        <translation>Größter Abstand</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More classes</source>
        <translation>Weitere Klassen</translation>
    </message>
    <message>
        <source>More than one sheet holds numbers. Which is meant?</source>
        <translation>Mehrere Blätter enthalten Zahlen. Welches ist gemeint?</translation>
    </message>
    <message>
        <source>Next corner</source>
        <translation>Nächste Ecke</translation>
    </message>
    <message>
        <source>Next: w ← {w} + {z}</source>
        <translation>Als Nächstes: w ← {w} + {z}</translation>
    </message>
    <message>
        <source>No bound exists: this class has infinite VC dimension.</source>
        <translation>Es gibt keine Schranke: Die VC-Dimension ist unendlich.</translation>
    </message>
    <message>
        <source>No hypothesis in the class fits the labels exactly; the VC bound holds instead.</source>
        <translation>Keine Hypothese des Raums passt genau zu den Labels; stattdessen gilt die VC-Schranke.</translation>
    </message>
    <message>
        <source>No line separates the points, so h is the perceptron’s best line so far.</source>
        <translation>Keine Gerade trennt die Punkte; h ist die bisher beste des Perzeptrons.</translation>
    </message>
    <message>
        <source>No m suffices for every distribution: points on a circle are shattered, however many. The ring of atoms shows what goes wrong.</source>
        <translation>Kein m genügt für jede Verteilung: Beliebig viele Punkte auf einem Kreis werden zerschmettert. Der Atomring zeigt, was schiefgeht.</translation>
    </message>
    <message>
        <source>No point is wrong any more, so the perceptron stops.</source>
        <translation>Kein Punkt ist mehr falsch, also hält das Perzeptron an.</translation>
    </message>
    <message>
        <source>No, row {row} does</source>
        <translation>Nein, Zeile {row}</translation>
    </message>
    <message>
        <source>Not shattered, but {n} points can be: move them.</source>
        <translation>Nicht zerschmettert, doch mit {n} Punkten geht es: Verschieben Sie sie.</translation>
    </message>
    <message>
        <source>Not shattered. To rule out every other arrangement takes an argument:</source>
        <translation>Nicht zerschmettert. Für alle anderen Anordnungen braucht es ein Argument:</translation>
    </message>
    <message>
        <source>On a circle</source>
        <translation>Auf einem Kreis</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>Perzeptron</translation>
    </message>
    <message>
        <source>Placed points void the sharp bound; that for any consistent learner remains.</source>
        <translation>Gesetzte Punkte heben die scharfe Schranke auf; die für jeden konsistenten Lerner bleibt.</translation>
    </message>
    <message>
        <source>Play the updates</source>
        <translation>Schritte abspielen</translation>
    </message>
    <message>
        <source>Pull a small handle to add a corner, right-click a corner to remove it.</source>
        <translation>Kleinen Griff ziehen: neue Ecke. Rechtsklick entfernt eine Ecke.</translation>
    </message>
    <message>
        <source>Row {row}, “{text}”, looks like totals. Is it data?</source>
        <translation>Zeile {row}, „{text}“, sieht nach Summen aus. Gehört sie zu den Daten?</translation>
    </message>
    <message>
        <source>Rows used: {used}. Left out: {missing} for a missing value, {outside} above or below.</source>
        <translation>Verwendete Zeilen: {used}. Ausgelassen: {missing} wegen fehlender Werte, {outside} davor oder danach.</translation>
    </message>
    <message>
        <source>Scenes, lessons and tables</source>
        <translation>Szenen, Lektionen und Tabellen</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Stopped at the limit, though a line separates: h is the best so far.</source>
        <translation>An der Höchstzahl gestoppt, obwohl eine Gerade trennt: h ist die bisher beste.</translation>
    </message>
    <message>
        <source>Stopped at the limit: h is the best line so far.</source>
        <translation>An der Höchstzahl gestoppt: h ist die bisher beste Gerade.</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Take back all updates</source>
        <translation>Alle Schritte zurücknehmen</translation>
    </message>
    <message>
        <source>Take back an update</source>
        <translation>Einen Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>The bound shown holds for any consistent learner.</source>
        <translation>Die gezeigte Schranke gilt für jeden konsistenten Lerner.</translation>
    </message>
    <message>
        <source>The chance of missing one strip</source>
        <translation>Einen Streifen verfehlen</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message>
        <source>The copy is kept, and is offered again at the next start.</source>
        <translation>Die Kopie bleibt erhalten und wird beim nächsten Start wieder angeboten.</translation>
    </message>
    <message>
        <source>The first and the last rows</source>
        <translation>Die ersten und die letzten Zeilen</translation>
    </message>
    <message>
        <source>The lesson stays open, so that the scene can be added to it.</source>
        <translation>Die Lektion bleibt offen, damit die Szene hinzugefügt werden kann.</translation>
    </message>
    <message>
        <source>The measurements matter</source>
        <translation>Auf die Messwerte kommt es an</translation>
    </message>
    <message>
        <source>The picture…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>The points now crowd into one corner. $h$ covers less than half of the target’s area.</source>
        <translation>Die Punkte drängen sich jetzt in einer Ecke, und $h$ deckt weniger als die halbe Fläche der Grundwahrheit ab.</translation>
    </message>
    <message>
        <source>The points to shatter</source>
        <translation>Die zu zerschmetternden Punkte</translation>
    </message>
    <message>
        <source>The polygon would not be convex.</source>
        <translation>Das Vieleck wäre nicht konvex.</translation>
    </message>
    <message>
        <source>The price of “every”</source>
        <translation>Der Preis für „jede“</translation>
    </message>
    <message>
        <source>The probability itself, for this target and distribution.</source>
        <translation>Die Wahrscheinlichkeit selbst, für diese Grundwahrheit und Verteilung.</translation>
    </message>
    <message>
        <source>The probability that h and the target differ on a random point, computed exactly. It is probability, not area.</source>
        <translation>Tatsächlicher Fehler: die exakt berechnete Wahrscheinlichkeit, dass h auf einem zufälligen Punkt von der Grundwahrheit abweicht. Es zählt die Wahrscheinlichkeit, nicht die Fläche.</translation>
    </message>
    <message>
        <source>The proof by strips is for thresholds, intervals and rectangles.</source>
        <translation>Der Beweis mit Streifen gilt für Schwellenwerte, Intervalle und Rechtecke.</translation>
    </message>
    <message>
        <source>The proof does not apply</source>
        <translation>Der Beweis greift nicht</translation>
    </message>
    <message>
        <source>The rows that were read from {names} are no longer there as they were. Copy them into the saved file? Whoever gets that file can then read them.</source>
        <translation>Die aus {names} gelesenen Zeilen stehen dort nicht mehr so wie zuvor. In die gespeicherte Datei einbetten? Wer diese Datei erhält, kann sie dann lesen.</translation>
    </message>
    <message>
        <source>The sample as CSV…</source>
        <translation>Stichprobe als CSV…</translation>
    </message>
    <message>
        <source>The sample complexity</source>
        <translation>Die Stichprobenkomplexität</translation>
    </message>
    <message>
        <source>The sample size for intervals</source>
        <translation>Die Stichprobengröße für Intervalle</translation>
    </message>
    <message>
        <source>The screen differs from step {n}. Put it in that step?</source>
        <translation>Die Anzeige weicht von Schritt {n} ab. In den Schritt übernehmen?</translation>
    </message>
    <message>
        <source>The screen differs from step {n}. What is to be saved?</source>
        <translation>Die Anzeige weicht von Schritt {n} ab. Was soll gespeichert werden?</translation>
    </message>
    <message>
        <source>The screen, in this step</source>
        <translation>Die Anzeige, in diesem Schritt</translation>
    </message>
    <message>
        <source>The seed must be a whole number of up to 18 digits, not “{text}”.</source>
        <translation>Der Seed muss eine ganze Zahl mit bis zu 18 Ziffern sein, nicht „{text}“.</translation>
    </message>
    <message>
        <source>The separating line that keeps furthest from the nearest point.</source>
        <translation>Die trennende Gerade mit dem größten Abstand zum nächsten Punkt.</translation>
    </message>
    <message>
        <source>The share of the sample that h labels wrongly. Textbooks call this the empirical error.</source>
        <translation>Der Anteil der Stichprobe, den h falsch klassifiziert. In Lehrbüchern heißt er empirischer Fehler.</translation>
    </message>
    <message>
        <source>The smallest box that holds every positive point.</source>
        <translation>Die kleinste Box, die jeden positiven Punkt enthält.</translation>
    </message>
    <message>
        <source>The smallest convex set that holds every positive point.</source>
        <translation>Die kleinste konvexe Menge, die alle positiven Punkte enthält.</translation>
    </message>
    <message>
        <source>The step as it was</source>
        <translation>Der Schritt wie bisher</translation>
    </message>
    <message>
        <source>The strip proof needs the tightest fit; the bound shown holds for any consistent learner.</source>
        <translation>Der Streifenbeweis braucht die engste Hülle; die gezeigte Schranke gilt für jeden konsistenten Lerner.</translation>
    </message>
    <message>
        <source>The strips adapt</source>
        <translation>Die Streifen passen sich an</translation>
    </message>
    <message>
        <source>The strips stay put</source>
        <translation>Die Streifen bleiben stehen</translation>
    </message>
    <message>
        <source>The target is hidden. Drag your guess, then reveal the target.</source>
        <translation>Die Grundwahrheit ist verborgen. Erst den Tipp verschieben, dann aufdecken.</translation>
    </message>
    <message>
        <source>The target is not in the class; the VC bound holds instead.</source>
        <translation>Die Grundwahrheit liegt nicht im Hypothesenraum; stattdessen gilt die VC-Schranke.</translation>
    </message>
    <message>
        <source>The target moved after the draw: a fair test needs a new sample.</source>
        <translation>Grundwahrheit nachträglich bewegt: Ein fairer Test zieht neu.</translation>
    </message>
    <message>
        <source>The tightest fit is only one of them. Would another learn as well?</source>
        <translation>Die engste Hülle ist nur eines davon. Würde ein anderes ebenso gut lernen?</translation>
    </message>
    <message>
        <source>The tightest fit, grown first along x and then along y until negative points stop it.</source>
        <translation>Die engste Hülle, erst entlang x und dann entlang y erweitert, bis negative Punkte sie aufhalten.</translation>
    </message>
    <message>
        <source>The tightest interval</source>
        <translation>Das engste Intervall</translation>
    </message>
    <message>
        <source>The tightest rectangle</source>
        <translation>Das engste Rechteck</translation>
    </message>
    <message>
        <source>The training error is 0, yet $h$ is wrong on 14.9&#xa0;% of new points from the distribution $D$. This is the true error, $\err(h)=\mathrm{Pr}_{x\sim D}[h(x)\ne\target(x)]$. A learner never gets to see it.</source>
        <translation>Der Trainingsfehler ist 0, doch $h$ irrt bei 14,9&#xa0;% der neuen Punkte aus der Verteilung $D$. Das ist der tatsächliche Fehler, $\err(h)=\mathrm{Pr}_{x\sim D}[h(x)\ne\target(x)]$. Ein Lerner bekommt ihn nie zu sehen.</translation>
    </message>
    <message>
        <source>The union bound</source>
        <translation>Der Union Bound</translation>
    </message>
    <message>
        <source>The whole number {n}</source>
        <translation>Die ganze Zahl {n}</translation>
    </message>
    <message>
        <source>The whole view…</source>
        <translation>Ganze Ansicht…</translation>
    </message>
    <message>
        <source>The widest fit grows until negative points stop it. It reaches outside $\target$, so the strip proof fails. A more general theorem covers every consistent learner, but asks for 2,248 points instead of 176.</source>
        <translation>Die weiteste Hülle wächst, bis negative Punkte sie aufhalten. Sie ragt aus $\target$ heraus, der Streifenbeweis scheitert. Ein allgemeinerer Satz gilt für jeden konsistenten Lerner, verlangt aber 2&#x202f;248 Punkte statt 176.</translation>
    </message>
    <message>
        <source>The window&apos;s own display</source>
        <translation>Bildschirm des Fensters</translation>
    </message>
    <message>
        <source>Then use</source>
        <translation>Dann hilft</translation>
    </message>
    <message>
        <source>There is room for {limit} points. Remove one first.</source>
        <translation>Es ist Platz für {limit} Punkte. Entfernen Sie erst einen.</translation>
    </message>
    <message>
        <source>This is at most $\delta$ once $m\ge(4/\varepsilon)\ln(4/\delta)$: 176 points for $\varepsilon=0.1$ and $\delta=0.05$. Rectangles are PAC-learnable, and efficiently so.</source>
        <translation>Das ist höchstens $\delta$, sobald $m\ge(4/\varepsilon)\ln(4/\delta)$: 176 Punkte für $\varepsilon=0{,}1$ und $\delta=0{,}05$. Rechtecke sind PAC-lernbar, sogar effizient.</translation>
    </message>
    <message>
        <source>This sample of 7 was luckier. What happens to the error as points are added?</source>
        <translation>Diese 7 Punkte hatten mehr Glück. Was macht der Fehler, wenn weitere dazukommen?</translation>
    </message>
    <message>
        <source>This sample&apos;s error is within ε, but exceeds the {bound}.</source>
        <translation>Der Fehler ist hier höchstens ε, überschreitet aber die {bound}.</translation>
    </message>
    <message>
        <source>Three points</source>
        <translation>Drei Punkte</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Schwellenwertfunktionen</translation>
    </message>
    <message>
        <source>Thresholds have VC dimension 1. One point can be shattered, but no two: a threshold that holds the left one holds the right one too.</source>
        <translation>Schwellenwertfunktionen haben VC-Dimension 1. Ein Punkt lässt sich zerschmettern, zwei nie: Ist der linke positiv, so auch der rechte.</translation>
    </message>
    <message>
        <source>Thresholds stop at one</source>
        <translation>Schwellenwerte schaffen nur einen</translation>
    </message>
    <message>
        <source>Tightest fit</source>
        <translation>Engste Hülle</translation>
    </message>
    <message>
        <source>Top side</source>
        <translation>Obere Seite</translation>
    </message>
    <message>
        <source>Training error and true error</source>
        <translation>Trainingsfehler und tatsächlicher Fehler</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Triangle with centre</source>
        <translation>Dreieck mit Mitte</translation>
    </message>
    <message>
        <source>True error</source>
        <translation>Tats. Fehler</translation>
    </message>
    <message>
        <source>True error, exact</source>
        <translation>Tatsächlicher Fehler, exakt</translation>
    </message>
    <message>
        <source>True error: {guess} for your guess, {learner} for the learner.</source>
        <translation>Tatsächlicher Fehler: {guess} für Ihren Tipp, {learner} für den Lerner.</translation>
    </message>
    <message>
        <source>Turn a label over</source>
        <translation>Label umdrehen</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>Zwei Punkte</translation>
    </message>
    <message>
        <source>Two strips</source>
        <translation>Zwei Streifen</translation>
    </message>
    <message>
        <source>Two ways to fall short</source>
        <translation>Zwei Arten, danebenzuliegen</translation>
    </message>
    <message>
        <source>Under one-sided noise, the bounds here cover only the tightest fit of one box.</source>
        <translation>Bei einseitigem Rauschen gelten die Schranken hier nur für die engste Hülle einer Box.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Updates: {n}. No line separates the points, so they never end.</source>
        <translation>Schritte: {n}. Keine Gerade trennt die Punkte, daher enden sie nie.</translation>
    </message>
    <message>
        <source>Updates: {n}. Novikoff’s bound: at most {bound}.</source>
        <translation>Schritte: {n}. Novikoffs Schranke: höchstens {bound}.</translation>
    </message>
    <message>
        <source>Use these columns</source>
        <translation>Diese Spalten verwenden</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Normale Schriftgröße</translation>
    </message>
    <message>
        <source>VC bound</source>
        <translation>VC-Schranke</translation>
    </message>
    <message>
        <source>VC dimension</source>
        <translation>VC-Dimension</translation>
    </message>
    <message>
        <source>Versicolor is not realisable</source>
        <translation>Versicolor ist nicht realisierbar</translation>
    </message>
    <message>
        <source>We accept failure with probability $\delta$. Since $(1-\varepsilon)^m\le e^{-\varepsilon m}$, it is enough that $m\ge(1/\varepsilon)\ln(1/\delta)$. For $\varepsilon=0.1$ and $\delta=0.05$, that is 30 points.</source>
        <translation>Einen Fehlschlag nehmen wir mit Wahrscheinlichkeit $\delta$ hin. Wegen $(1-\varepsilon)^m\le e^{-\varepsilon m}$ genügt $m\ge(1/\varepsilon)\ln(1/\delta)$. Für $\varepsilon=0{,}1$ und $\delta=0{,}05$ sind das 30 Punkte.</translation>
    </message>
    <message>
        <source>We have drawn 10 points. What do they tell us about the other cells?</source>
        <translation>Wir haben 10 Punkte gezogen. Was verraten sie über die anderen Zellen?</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was, wenn</translation>
    </message>
    <message>
        <source>What if no strip has exactly that mass?</source>
        <translation>Und wenn kein Streifen genau diese Masse hat?</translation>
    </message>
    <message>
        <source>What separates the columns in row {row}, “{text}”?</source>
        <translation>Was trennt die Spalten in Zeile {row}, „{text}“?</translation>
    </message>
    <message>
        <source>What the proof gives away</source>
        <translation>Was der Beweis verschenkt</translation>
    </message>
    <message>
        <source>What the sample leaves open</source>
        <translation>Was die Stichprobe offenlässt</translation>
    </message>
    <message>
        <source>Whatever $m$ is, take $n=2m$. At least half the cells stay unseen, so the mean error is at least 25&#xa0;%, for every learner. The class of all functions is not PAC-learnable.</source>
        <translation>Zu jedem $m$ wählen wir $n=2m$. Mindestens die Hälfte der Zellen bleibt ungesehen, der mittlere Fehler jedes Lerners ist also mindestens 25&#xa0;%. Der Raum aller Funktionen ist nicht PAC-lernbar.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Where are its two ends? Drag your guess, then press Reveal.</source>
        <translation>Wo liegen seine beiden Enden? Verschieben Sie Ihren Tipp, dann „Aufdecken“.</translation>
    </message>
    <message>
        <source>Where could a fifth point go?</source>
        <translation>Wo könnte ein fünfter Punkt liegen?</translation>
    </message>
    <message>
        <source>Where is the threshold? Drag your guess, then press Reveal.</source>
        <translation>Wo liegt der Schwellenwert? Verschieben Sie Ihren Tipp, dann „Aufdecken“.</translation>
    </message>
    <message>
        <source>Where will its error end up as we draw more?</source>
        <translation>Wo landet ihr Fehler, wenn wir mehr ziehen?</translation>
    </message>
    <message>
        <source>Which costs more points: a tenth of $\varepsilon$, or a tenth of $\delta$?</source>
        <translation>Was kostet mehr Punkte: ein Zehntel von $\varepsilon$ oder ein Zehntel von $\delta$?</translation>
    </message>
    <message>
        <source>Which number is “{text}” in row {row}?</source>
        <translation>Welche Zahl ist „{text}“ in Zeile {row}?</translation>
    </message>
    <message>
        <source>Which will move when we draw a new sample: the frame, the strips, or both?</source>
        <translation>Was bewegt sich bei einer neuen Stichprobe: der Rahmen, die Streifen oder beides?</translation>
    </message>
    <message>
        <source>Why not one frame</source>
        <translation>Warum nicht ein Rahmen</translation>
    </message>
    <message>
        <source>Why should 30 points keep the error within $\varepsilon=0.1$ for 95&#xa0;% of samples?</source>
        <translation>Warum sollten 30 Punkte den Fehler bei 95&#xa0;% der Stichproben unter $\varepsilon=0{,}1$ halten?</translation>
    </message>
    <message>
        <source>Widest fit</source>
        <translation>Weiteste Hülle</translation>
    </message>
    <message>
        <source>Will more points fix it?</source>
        <translation>Helfen mehr Punkte?</translation>
    </message>
    <message>
        <source>Will more points wash the noise out?</source>
        <translation>Gleichen mehr Punkte das Rauschen aus?</translation>
    </message>
    <message>
        <source>With 20 draws, $h$ misses 11 of the 150 flowers, an error of 7.3&#xa0;%. We know it exactly, because here the table is the whole world. It says nothing certain about irises outside the table.</source>
        <translation>Bei 20 Ziehungen übersieht $h$ von den 150 Blüten 11, ein Fehler von 7,3&#xa0;%. Wir kennen ihn exakt, weil die Tabelle hier die ganze Welt ist. Über Blüten außerhalb der Tabelle sagt er nichts Sicheres.</translation>
    </message>
    <message>
        <source>With 200 points nearly every cell has been seen, and the mean error is down to 0.88&#xa0;%.</source>
        <translation>Bei 200 Punkten ist fast jede Zelle gesehen, und der mittlere Fehler ist auf 0,88&#xa0;% gesunken.</translation>
    </message>
    <message>
        <source>With probability at least 1 − δ over the draws, the true error is at most this. A single sample may exceed it: δ allows that.</source>
        <translation>Mit Wahrscheinlichkeit mindestens 1 − δ über die Ziehungen ist der tatsächliche Fehler höchstens so groß. Eine einzelne Stichprobe darf darüber liegen: Das erlaubt δ.</translation>
    </message>
    <message>
        <source>With probability at least 1 − δ, for an m fixed in advance:</source>
        <translation>Mit Wahrscheinlichkeit mindestens 1 − δ, für vorab festgelegtes m:</translation>
    </message>
    <message>
        <source>With so few points the bound is true, but says nothing yet.</source>
        <translation>Bei so wenigen Punkten gilt die Schranke, sagt aber nichts.</translation>
    </message>
    <message>
        <source>With three points, which labelling is impossible?</source>
        <translation>Welches Labeling ist bei drei Punkten unmöglich?</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Would the sepals do as well as the petals?</source>
        <translation>Wären die Kelchblätter (sepal) so gut wie die Kronblätter (petal)?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Yes: it allows any distribution, and the box around all 50 setosa holds no other flower. So 176 draws are enough for $\varepsilon=0.1$ and $\delta=0.05$. These find the box exactly.</source>
        <translation>Ja: Er erlaubt jede Verteilung, und die Box um alle 50 setosa enthält keine andere Blüte. Also genügen 176 Ziehungen für $\varepsilon=0{,}1$ und $\delta=0{,}05$. Diese hier finden die Box exakt.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>[${source}$ cannot be typeset: {reason}]</source>
        <translation>[${source}$ lässt sich nicht setzen: {reason}]</translation>
    </message>
    <message>
        <source>a negative point in the hull of the positives</source>
        <translation>negativer Punkt in der Hülle der positiven</translation>
    </message>
    <message>
        <source>a negative point that no box around the positives can avoid</source>
        <translation>negativer Punkt, den keine Box um die positiven meiden kann</translation>
    </message>
    <message>
        <source>above a bound, as δ allows</source>
        <translation>über einer Schranke, wie δ erlaubt</translation>
    </message>
    <message>
        <source>above ε</source>
        <translation>über ε</translation>
    </message>
    <message>
        <source>above ε = {epsilon}</source>
        <translation>über ε = {epsilon}</translation>
    </message>
    <message>
        <source>allowed, δ</source>
        <translation>erlaubt, δ</translation>
    </message>
    <message>
        <source>as found</source>
        <translation>wie erkannt</translation>
    </message>
    <message>
        <source>as in training</source>
        <translation>wie im Training</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>blanks</source>
        <translation>Leerraum</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>Schranke</translation>
    </message>
    <message>
        <source>capped, so not covered</source>
        <translation>gestoppt, ohne Garantie</translation>
    </message>
    <message>
        <source>clean labels</source>
        <translation>wahre Labels</translation>
    </message>
    <message>
        <source>clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>Doppelpunkt</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>consistent-learner bound</source>
        <translation>Konsistenzschranke</translation>
    </message>
    <message>
        <source>corner {n}</source>
        <translation>Ecke {n}</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>density of D</source>
        <translation>Dichte von D</translation>
    </message>
    <message>
        <source>distribution D</source>
        <translation>Verteilung D</translation>
    </message>
    <message>
        <source>edited labels</source>
        <translation>geänderte Labels</translation>
    </message>
    <message>
        <source>error region</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>failures</source>
        <translation>über ε</translation>
    </message>
    <message>
        <source>flipped</source>
        <translation>gekippt</translation>
    </message>
    <message>
        <source>for a fresh sample</source>
        <translation>bei neuer Ziehung</translation>
    </message>
    <message>
        <source>grid of atoms</source>
        <translation>Atomgitter</translation>
    </message>
    <message>
        <source>h errs only inside the target, and the whole target weighs no more than ε. No sample can fail, so no strips are needed.</source>
        <translation>h irrt nur innerhalb der Grundwahrheit, und diese wiegt höchstens ε. Keine Stichprobe kann fehlschlagen, Streifen sind also unnötig.</translation>
    </message>
    <message>
        <source>h is not consistent, so only the VC bound covers it.</source>
        <translation>h ist nicht konsistent, daher gilt nur die VC-Schranke.</translation>
    </message>
    <message>
        <source>h lies inside the target</source>
        <translation>h liegt in der Grundwahrheit</translation>
    </message>
    <message>
        <source>had they been drawn</source>
        <translation>falls gezogen</translation>
    </message>
    <message>
        <source>high by chance</source>
        <translation>zufällig hoch</translation>
    </message>
    <message>
        <source>hypothesis h</source>
        <translation>Hypothese h</translation>
    </message>
    <message>
        <source>hypothesis h: nothing is positive</source>
        <translation>Hypothese h: nichts ist positiv</translation>
    </message>
    <message>
        <source>if</source>
        <translation>falls</translation>
    </message>
    <message>
        <source>log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>m is fixed in advance, the points are drawn independently, and each one has its chance to land in the strip.</source>
        <translation>m steht vorab fest, die Punkte werden unabhängig gezogen, und jeder hat seine Chance, im Streifen zu landen.</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>mean true error</source>
        <translation>mittlerer tats. Fehler</translation>
    </message>
    <message>
        <source>meets δ at m =</source>
        <translation>erreicht δ bei m =</translation>
    </message>
    <message>
        <source>mixture</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>model-translated</source>
        <translation>von einem Modell übersetzt</translation>
    </message>
    <message>
        <source>next w</source>
        <translation>nächstes w</translation>
    </message>
    <message>
        <source>no guarantee</source>
        <translation>keine Garantie</translation>
    </message>
    <message>
        <source>noisy labels</source>
        <translation>gestörte Labels</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>none: I drag a target</source>
        <translation>keine: eigene Grundwahrheit</translation>
    </message>
    <message>
        <source>none: points on the line</source>
        <translation>keine: Punkte auf der Geraden</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
    <message>
        <source>observed, {n} times</source>
        <translation>beobachtet, {n}-mal</translation>
    </message>
    <message>
        <source>on true error</source>
        <translation>für den Fehler</translation>
    </message>
    <message>
        <source>one-sided</source>
        <translation>einseitig</translation>
    </message>
    <message>
        <source>pacgui ended with a lesson of {time} unsaved. Do you want it back?</source>
        <translation>pacgui wurde mit einer ungespeicherten Lektion vom {time} beendet. Möchten Sie sie wiederherstellen?</translation>
    </message>
    <message>
        <source>pacgui ended with a scene of {time} unsaved. Do you want it back?</source>
        <translation>pacgui wurde mit einer ungespeicherten Szene vom {time} beendet. Möchten Sie sie wiederherstellen?</translation>
    </message>
    <message>
        <source>pacgui uses Qt and PySide6 under the GNU LGPL, version 3.</source>
        <translation>pacgui verwendet Qt und PySide6 unter der GNU LGPL, Version 3.</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>gemalt</translation>
    </message>
    <message>
        <source>placed</source>
        <translation>gesetzt</translation>
    </message>
    <message>
        <source>points whose hulls meet, so that no line parts them</source>
        <translation>Punkte, deren Hüllen sich treffen, sodass keine Gerade sie trennt</translation>
    </message>
    <message>
        <source>probability ≥ {share}</source>
        <translation>Wahrsch. ≥ {share}</translation>
    </message>
    <message>
        <source>ring of atoms</source>
        <translation>Atomring</translation>
    </message>
    <message>
        <source>sample size m</source>
        <translation>Stichprobengröße m</translation>
    </message>
    <message>
        <source>sample size m, fixed in advance</source>
        <translation>Stichprobengröße m, vorab festgelegt</translation>
    </message>
    <message>
        <source>sample size m; at a fixed m, a bound holds with probability ≥ {share}</source>
        <translation>Stichprobengröße m; bei festem m gilt eine Schranke mit Wahrsch. ≥ {share}</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>says nothing yet</source>
        <translation>noch trivial</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>sharp bound</source>
        <translation>scharfe Schranke</translation>
    </message>
    <message>
        <source>skewed</source>
        <translation>schief</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>symmetrisch</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>target {f}</source>
        <translation>Grundwahrheit {f}</translation>
    </message>
    <message>
        <source>test distribution</source>
        <translation>Testverteilung</translation>
    </message>
    <message>
        <source>test, estimated</source>
        <translation>Test, geschätzt</translation>
    </message>
    <message>
        <source>textbook bound</source>
        <translation>Lehrbuchschranke</translation>
    </message>
    <message>
        <source>this sample</source>
        <translation>diese Stichprobe</translation>
    </message>
    <message>
        <source>threshold: {m}</source>
        <translation>Schwellenwert: {m}</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>training error</source>
        <translation>Trainingsfehler</translation>
    </message>
    <message>
        <source>training points</source>
        <translation>Trainingspunkte</translation>
    </message>
    <message>
        <source>true error</source>
        <translation>tatsächlicher Fehler</translation>
    </message>
    <message>
        <source>true error of {n} samples</source>
        <translation>tatsächlicher Fehler, {n} Stichproben</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>uniform</translation>
    </message>
    <message>
        <source>union bound</source>
        <translation>Union Bound</translation>
    </message>
    <message>
        <source>update</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>senkrechter Strich</translation>
    </message>
    <message>
        <source>within ε</source>
        <translation>höchstens ε</translation>
    </message>
    <message>
        <source>within ε = {epsilon}</source>
        <translation>höchstens ε = {epsilon}</translation>
    </message>
    <message>
        <source>wrong point</source>
        <translation>falscher Punkt</translation>
    </message>
    <message>
        <source>x of the corner</source>
        <translation>x der Ecke</translation>
    </message>
    <message>
        <source>x of the first point on the line</source>
        <translation>x des ersten Punkts auf der Geraden</translation>
    </message>
    <message>
        <source>x of the second point on the line</source>
        <translation>x des zweiten Punkts auf der Geraden</translation>
    </message>
    <message>
        <source>y of the corner</source>
        <translation>y der Ecke</translation>
    </message>
    <message>
        <source>y of the first point on the line</source>
        <translation>y des ersten Punkts auf der Geraden</translation>
    </message>
    <message>
        <source>y of the second point on the line</source>
        <translation>y des zweiten Punkts auf der Geraden</translation>
    </message>
    <message>
        <source>your guess</source>
        <translation>Ihr Tipp</translation>
    </message>
    <message>
        <source>{formula}, fixed m, any n</source>
        <translation>{formula}, festes m, jedes n</translation>
    </message>
    <message>
        <source>{name} exists already.</source>
        <translation>{name} gibt es schon.</translation>
    </message>
    <message>
        <source>{name} had changed on disk, and was opened again.</source>
        <translation>{name} wurde außerhalb geändert und ist nun neu geladen.</translation>
    </message>
    <message>
        <source>{name} has changed on disk since it was opened or saved here. Overwriting it loses that change.</source>
        <translation>{name} wurde außerhalb geändert, seit die Datei hier geöffnet oder gespeichert wurde. Beim Überschreiben geht diese Änderung verloren.</translation>
    </message>
    <message>
        <source>{n} cells defeat m</source>
        <translation>{n} Zellen schlagen m</translation>
    </message>
    <message>
        <source>δ allows it for {share} of samples at a fixed m; watching m grow finds more.</source>
        <translation>δ erlaubt das bei festem m für {share} der Stichproben, bei wachsendem öfter.</translation>
    </message>
    <message>
        <source>δ, not promised</source>
        <translation>δ, nicht zugesagt</translation>
    </message>
    <message>
        <source>ε, δ and the formula</source>
        <translation>ε, δ und die Formel</translation>
    </message>
    <message>
        <source>● The screen differs from this step.</source>
        <translation>● Die Anzeige weicht vom Schritt ab.</translation>
    </message>
    <message>
        <source>● seen, {positive}     ○ seen, {negative}     × guessed wrongly</source>
        <translation>● gesehen, {positive}     ○ gesehen, {negative}     × falsch geraten</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} bis {high}</translation>
    </message>
    <message>
        <source>probability of error &gt; {epsilon}</source>
        <translation>Wahrsch. für Fehler &gt; {epsilon}</translation>
    </message>
    <message>
        <source>{m} suffice</source>
        <translation>{m} genügen</translation>
    </message>
    <message>
        <source>{name} must be a number between 0 and 1, such as 0.05, not “{text}”.</source>
        <translation>{name} muss eine Zahl zwischen 0 und 1 sein, etwa 0,05, nicht „{text}“.</translation>
    </message>
    <message>
        <source>{name} must be a number, such as 0.25, not “{text}”.</source>
        <translation>{name} muss eine Zahl sein, etwa 0,25, nicht „{text}“.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from {least} to {most}.</source>
        <translation>{name} muss eine ganze Zahl von {least} bis {most} sein.</translation>
    </message>
    <message>
        <source>{n} times</source>
        <translation>{n}-mal</translation>
    </message>
    <message>
        <source>{share} of samples</source>
        <translation>{share} der Stichproben</translation>
    </message>
    <message>
        <source>{wrong} of {all} wrong</source>
        <translation>{wrong} von {all} falsch</translation>
    </message>
    <message>
        <source>{wrong} of {n} cells are labelled wrongly.</source>
        <translation>{wrong} von {n} Zellen haben das falsche Label.</translation>
    </message>
    <message>
        <source>✓ This sample is within ε.</source>
        <translation>✓ Der Fehler ist hier höchstens ε.</translation>
    </message>
    <message>
        <source>✓ hit</source>
        <translation>✓ Treffer</translation>
    </message>
    <message>
        <source>✗ This sample&apos;s error is above ε, and exceeds the {bound}.</source>
        <translation>✗ Der Fehler liegt hier über ε und überschreitet die {bound}.</translation>
    </message>
    <message>
        <source>✗ This sample&apos;s error is above ε, which δ allows for up to {share} of samples.</source>
        <translation>✗ Der Fehler liegt hier über ε; δ erlaubt das bei bis zu {share} der Stichproben.</translation>
    </message>
    <message>
        <source>✗ This sample&apos;s error is above ε.</source>
        <translation>✗ Der Fehler liegt hier über ε.</translation>
    </message>
    <message>
        <source>✗ This sample&apos;s error is above ε; the theorem asks for {m} random points.</source>
        <translation>✗ Der Fehler liegt hier über ε; der Satz verlangt {m} zufällige Punkte.</translation>
    </message>
    <message>
        <source>✗ missed</source>
        <translation>✗ verfehlt</translation>
    </message>
</context>
</TS>
