"""Small xlsx and ods files, written by hand. A worksheet is a list of rows."""

import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape

_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def _xlsx_cell(row, column, value):
    start = f'<c r="{chr(ord("A") + column)}{row}"'
    if isinstance(value, date):
        return f'{start} s="1"><v>{(value - date(1899, 12, 30)).days}</v></c>'
    if isinstance(value, str):
        return f'{start} t="inlineStr"><is><t>{escape(value)}</t></is></c>' if value else ""
    return f"{start}><v>{value}</v></c>"


def xlsx(worksheets, more=""):
    """`more` is XML that follows each worksheet's rows."""
    parts, listed, related = {}, "", ""
    for number, (title, rows) in enumerate(worksheets.items(), 1):
        cells = ("".join(_xlsx_cell(n, *e) for e in enumerate(r)) for n, r in enumerate(rows, 1))
        body = "".join(f'<row r="{n}">{each}</row>' for n, each in enumerate(cells, 1))
        path = f"worksheets/sheet{number}.xml"
        parts[f"xl/{path}"] = f"<worksheet><sheetData>{body}{more}</sheetData></worksheet>"
        listed += f'<sheet name="{title}" sheetId="{number}" r:id="r{number}"/>'
        related += f'<Relationship Id="r{number}" Type="{_RELATIONS}/worksheet" Target="{path}"/>'
    book = f'<Relationship Id="r" Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
    parts["xl/workbook.xml"] = (
        f'<workbook xmlns:r="{_RELATIONS}"><sheets>{listed}</sheets></workbook>'
    )
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{related}</Relationships>"
    parts["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    return zipped(parts | {"xl/styles.xml": f"<styleSheet>{styles}</styleSheet>"})


def _ods_cell(value):
    start = "<table:table-cell office:value-type="
    if isinstance(value, date):
        return f'{start}"date" office:date-value="{value}"/>'
    if isinstance(value, str):
        filled = f'{start}"string"><text:p>{escape(value)}</text:p></table:table-cell>'
        return filled if value else "<table:table-cell/>"
    return f'{start}"float" office:value="{value}"/>'


def ods_run(rows, columns, value=""):
    """Equal cells, as the format abbreviates them."""
    repeated = f'<table:table-cell table:number-columns-repeated="{columns}"'
    cell = _ods_cell(value).replace("<table:table-cell", repeated)
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def ods(worksheets, more=ods_run(1_048_000, 1024)):  # noqa: B008
    body = ""
    for title, rows in worksheets.items():
        cells = ("".join(map(_ods_cell, row or [""])) for row in rows)
        lines = "".join(f"<table:table-row>{each}</table:table-row>" for each in cells)
        body += f'<table:table table:name="{title}">{lines}{more}</table:table>'
    spaces = " ".join(f'xmlns:{e}="{_OFFICE}:{e}:1.0"' for e in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{body}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def bestiary(count):
    """As CSV, with a goblin among them."""
    header = "Name,CR,Armor Class,Hit Points,STR,DEX,Saving Throws,Attack,To Hit,Damage\n"
    goblin = (
        "Goblin,1/4,15 (leather),7 (2d6),8 (-1),14 (+2),Dex +5,Scimitar,+4,5 (1d6 + 2) slashing"
    )
    others = (
        f"\nBeast {n},2,{10 + n % 9},{n + 1} (4d8),15,12,Con +3,Bite,+{n % 9},2d6+{n % 7} piercing"
        for n in range(count - 1)
    )
    return "bestiary.csv", "".join([header, goblin, *others]).encode()
