bestiary-full = Ein Bestiarium fasst höchstens { $limit } Monster und { $size } MB, auf allen Servern zusammen. Lass einige Zeilen weg, oder Spalten mit langem Text.
bestiary-not-active = **{ $name }** steht in deinem Bestiarium und kann darum nicht dein aktiver Bogen sein. Mit `/init add` kommt es in einen Kampf.
import-overtaken = Einer dieser Bögen wurde gerade geändert. Nichts wurde gespeichert; versuche es noch einmal.
