"""Draws the icons of the editor's buttons."""

from game.editor.art import SHEETS
from game.studio.kit.pixels import art, layered, mirrored
from game.studio.kit.shading import outlined
from game.studio.kit.sheets import save_sheets

LENS = """..wwww...... .weeeew..... wee{0}{0}eew.... we{1}{1}{1}{1}ew.... we{1}{1}{1}{1}ew....
    wee{0}{0}eew.... .weeeew..... ..wwwwtt.... .......tt... ........tt.. .........tt.
    ..........t."""
UNDO = """...w........ ..ww........ .wwwwwwww... wwwwwwwwww.. .wwwwwwwwww. ..ww....www.
    ...w.....ww. .........ww. ........www. ...wwwwwww.. ...wwwwww... ............"""
ICONS = {
    "paint": """........cc.. .......cccc. ......mmcccc .....ggOmcc. ....gggOOm.. ...gggOOO...
        ..gggOOO.... .sggOOO..... .ssOOO...... .ssss....... NNss........ NN..........""",
    "erase": """......qq.... .....qhqq... ....qhqqqq.. ...qhqqqqqq. ..wqqqqqqqqq .wwwqqqqqqq.
        wwwwwqqqqq.. wwwwwwqqq... .mwwwwwq.... ..mwwww..... ...mmm..mmm. ............""",
    "box": """ww........ww wiiiiiiiiiiw .ffffffffff. .tfttfttftt. .tttttttttt. .ttCttttttt.
        .tttttttCtt. .tttttttttt. .tttCtttttt. .tttttttttt. wCCCCCCCCCCw ww........ww""",
    "select": """www.www.www. w.........w. w.........w. ............ w....k...... w....kk.....
        w....kek.... .....keek... w....keeek.. w....keeeek. www..kkekk.. .......kk...""",
    "look": """.....ww..... ..ww.ww.ww.. ..ww.ww.ww.. ..ww.ww.ww.w ..ww.ww.ww.w ..wwwwwwwwww
        w.wwwwwwwwww wwwwwwwwwwww .wwwwwwwwwwm ..wwwwwwwwm. ...wwwwwwm.. ....mmmmm...""",
    "zoom_in": LENS.format("V", "V"),
    "zoom_out": LENS.format("e", "V"),
    "undo": UNDO,
    "menu": """............ wwwwwwwwwwww wwwwwwwwwwww ............ ............ wwwwwwwwwwww
        wwwwwwwwwwww ............ ............ wwwwwwwwwwww wwwwwwwwwwww ............""",
    "pieces": """iiiii..ggggg fffff..glllg ttttt..glOlg ttCtt..glllg ttttt..ggggg ............
        ............ ccccc....ww. cwcwc..wwwww ccccc..wwwww RRRRR....ww. R...R....ww.""",
    "world": """....kkkk.... ..kkffkkkk.. .kffffkkffk. .kfffkkkffk. kkkffkkkkkkk kkkkfkkkffkk
        kkkkkkkffffb kkffkkkffffb .kfffkkkffb. .kkffkkkfbb. ..kkkkbbbb.. ....bbbb....""",
    "early": """.....gg..... .g...gg...g. ..g......g.. ....gggg.... ...gllggg... gg.glgggg.gg
        gg.gggggO.gg ...ggggOO... ....OOOO.... ..g......g.. .g...gg...g. .....gg.....""",
    "late": """....lll..... ..llll....w. .llll....www .lll......w. llll........ llll........
        lllll....... llllll.....g .lllllll.gg. .llllllllgg. ..llllgggg.. ....gggg....""",
    "share": """.....nn..... ....nnnn.... ...nnnnnn... ..nnnnnnnn.. .....nn..... .....nn.....
        ww...nn...ww ww...nn...ww ww........ww ww........ww wwwwwwwwwwww wwwwwwwwwwww""",
    "help": """...wwwwww... ..wwwwwwww.. ..www..www.. .......www.. ......wwww.. .....wwww...
        ....www..... ....www..... ............ ............ ....www..... ....www.....""",
    "play": """..ww........ ..wwww...... ..wwwww..... ..wwwwwww... ..wwwwwwww.. ..wwwwwwwww.
        ..wwwwwwwww. ..wwwwwwww.. ..wwwwwww... ..wwwww..... ..wwww...... ..ww........""",
    "start": """mwwNNwwNNww. mwwNNwwNNww. mNNwwNNwwNN. mNNwwNNwwNN. mwwNNwwNNww. mwwNNwwNNww.
        m........... m.....ii.... m.....iiii.. m.....iiiiii m.....iiii.. m.....ii....""",
    "copy": """mmmmmmm..... mmmmmmm..... mmmmmmm..... mmmNNNNNNNN. mmmNwwwwwwww mmmNwwwwwwww
        mmmNwwkkkkww mmmNwwwwwwww ...Nwwkkkkww ....wwwwwwww ....wwwwwwww ....wwwwwwww""",
    "cut": """.ww......ww. .mww....wwm. ..mww..wwm.. ...mwwwwm... ....mwwm.... ....wwww....
        ...cc..cc... .cccc..cccc. cc.cc..cc.cc c...c..c...c cc.cc..cc.cc .ccc....ccc.""",
    "paste": """...mmmm..... ttmmmmmmtt.. ttmmmmmmtt.. tttttttttt.. tttNNNNNNNN. tttNwwwwwwww
        tttNwwkkkkww tttNwwwwwwww tttNwwkkkkww tttNwwwwwwww ....wwwwwwww ....wwwwwwww""",
    "select_all": """www.wwww.www w..........w w..........w ...iiiiii... w..ffffff..w w..tttttt..w
        w..ttCttt..w w..ttttCt..w ...tttttt... w..........w w..........w www.wwww.www""",
    "delete": """....cccc.... .cccccccccc. .cccccccccc. ............ ..cccccccc.. ..cRcRRcRc..
        ..cRcRRcRc.. ..cRcRRcRc.. ..cRcRRcRc.. ..cRcRRcRc.. ..cccccccc.. ...cccccc...""",
    "done": """............ ..........ii .........iii ........iii. .......iii.. ii....iii...
        iii..iii.... .iiiiii..... ..iiii...... ...ii....... ............ ............""",
    "problem": """...RRRRRR... ..RRRwwRRR.. .RRRRwwRRRR. RRRRRwwRRRRR RRRRRwwRRRRR RRRRRwwRRRRR
        RRRRRwwRRRRR RRRRRRRRRRRR RRRRRRRRRRRR .RRRRwwRRRR. ..RRRwwRRR.. ...RRRRRR...""",
}


def make() -> None:
    icons = {name: outlined(layered(14, 14, (art(rows), 1, 1))) for name, rows in ICONS.items()}
    icons["redo"] = mirrored(icons["undo"])
    save_sheets(SHEETS, {name: [icon] for name, icon in icons.items()})
