help-britanniam =
    Варгейм о римском вторжении 43 года н. э. с тремя сводами правил: высадка, кампания и последняя битва.

    `/wargame start` начинает сражение на нарисованной карте. Свободную сторону берёт другой игрок, или вы нажимаете **Играть против Alea**.
    В свой ход нажмите **Всем вперёд** или **Всем в атаку**: вы увидите план для всей стороны и подтвердите его. **Приказы** проводят по отрядам по одному. Каждый может переместиться, а затем один раз атаковать. Потом нажмите **Закончить ход**.
    Приказы можно и вводить: `/wargame move` и `/wargame attack`.

    `/wargame odds` показывает шансы одной атаки, без сражения.
    С `mode: referee` фишки стоят на вашем столе. Alea ведёт списки войск и бросает кости, а вы сообщаете то, чего не видно.
    `/wargame export` сохраняет сражение, а `/wargame upload` начинает его из файла.
    .title = In Britanniam
match-wargame = In Britanniam
    .none = В этом канале нет сражения. Начните его через `/wargame start`.
    .running = В этом канале уже идёт сражение. `/wargame show` покажет его, а `/wargame end` завершит.
table-option-leader-bonus = Бонус +1 командира даёт соседним отрядам
    .dice = ещё одну кость в атаке и в защите
    .morale = +1 к морали
table-option-morale-dice = При проверке морали кость бросают за
    .all = каждую потерю с начала битвы
    .round = каждую потерю в этом раунде

## Commands

cmd-wargame = In Britanniam: римское вторжение
    .attacker = Тип атакующего отряда
    .defender = Тип защищающегося отряда
    .ruleset = Правила; по умолчанию высадка
    .ruleset-landing = { wargame-ruleset.landing }
    .ruleset-campaign = { wargame-ruleset.campaign }
    .ruleset-battle = { wargame-ruleset.battle }
    .arc = Куда приходится атака
    .arc-front = { wargame-arc.front }
    .arc-flank = { wargame-arc.flank }
    .arc-rear = { wargame-arc.rear }
    .distance = Расстояние в фишках; по умолчанию 1
    .worn = Высадка: сколько атак уже задело цель в этом раунде
    .leader = Бонус командира при атакующем
    .enemy_leader = Рядом с целью стоит командир
    .unsupplied = Кампания: атакующий без снабжения
    .enemy_unsupplied = Кампания: цель без снабжения
    .moved = Битва: атакующий двигался или поворачивался
    .shaken = Битва: атакующий дрогнул
    .legionaries = Битва: защищаются легионеры
    .supported = Битва: артиллерия поддерживает атакующего
    .enemy_supported = Битва: артиллерия поддерживает цель
    .side = Ваша сторона
    .side-romans = { wargame-army.romans }
    .side-britons = { wargame-army.britons }
    .opponent = Кто ведёт другую сторону: друг, Alea или вы сами
    .units = Отряд, несколько через запятую или соединение
cmd-wargame-odds = Точные шансы одной атаки и кнопка для броска
cmd-wargame-skirmish = Разыграть одну простую атаку, без сражения
cmd-wargame-start = Начать сражение
    .mode = Где стоят фишки; по умолчанию на карте Alea
    .mode-board = Карта: сценарий Alea на нарисованном поле
    .mode-referee = Судья: армии Alea на вашем столе
    .mode-own = Судья: ваши армии на вашем столе
    .rounds = Другое число раундов
cmd-wargame-upload = Начать сражение из файла
    .file = Сценарий или сохранённое сражение, TOML или JSON
    .referee = Играть на своём столе, без карты
cmd-wargame-export = Получить сражение файлом
cmd-wargame-join = Возглавить одну из сторон
cmd-wargame-add = Без карты: добавить отряды в армию
    .type = Тип отряда
    .count = Сколько
    .formation = Соединение, в которое они входят
    .trait = Для последней битвы
    .trait-legionaries = { wargame-note.legionaries }
    .trait-batavians = { wargame-note.batavians }
    .leader = Последняя битва: бонус командира при каждом
cmd-wargame-artillery = Перед последней битвой: назначить задачу артиллерии
    .role = Её задача
    .role-support = { wargame-role.support }
    .role-free = { wargame-role.free }
    .units = Каким отрядам; по умолчанию всем
cmd-wargame-begin = Начать первый раунд
cmd-wargame-move = Переместить, повернуть, высадить или погрузить
    .to = Клетка для первого отряда или корабль
    .facing = Куда встать лицом
    .facing-N = { wargame-facing.N }
    .facing-NE = { wargame-facing.NE }
    .facing-E = { wargame-facing.E }
    .facing-SE = { wargame-facing.SE }
    .facing-S = { wargame-facing.S }
    .facing-SW = { wargame-facing.SW }
    .facing-W = { wargame-facing.W }
    .facing-NW = { wargame-facing.NW }
cmd-wargame-attack = Увидеть шансы атаки, затем бросить кости
    .target = Цель: одна на всех или каждому своя; на карте по умолчанию ближайшая
    .leader = Рядом с атакующим стоит командир
cmd-wargame-mark = Без карты: сообщить, что стало с отрядами
    .state = Их новое состояние
    .state-unsupplied = { wargame-note.unsupplied }
    .state-supplied = со снабжением
    .state-steady = держат строй
    .state-shaken = дрогнули
    .state-destroyed = уничтожены
cmd-wargame-done = Закончить ход своей стороны
cmd-wargame-skip = Закончить ход за отсутствующего игрока (Мастер)
cmd-wargame-show = Перенести сражение в конец канала
cmd-wargame-nudge = Напомнить тому, кого ждёт сражение
cmd-wargame-concede = Сдаться
cmd-wargame-end = Завершить сражение без победителя (Мастер)

## Terms

wargame-ruleset =
    .landing = Высадка
    .campaign = Кампания
    .battle = Последняя битва
# Sides and units are inserted only in the nominative.
wargame-side =
    .romans = римляне
    .britons = бритты
wargame-army =
    .romans = Римляне
    .britons = Бритты
wargame-scenario =
    .landing = Берег у Рутупий
    .campaign = Дорога к Медуэю
    .battle = Под Камулодуном
wargame-formation-name =
    .Fleet = Флот
    .Vanguard = Авангард
    .Legion = Легион
    .Batavians = Батавы
    .Chariots = Колесницы
    .Host = Ополчение
    .Nobles = Знать
    .North = Север
    .South = Юг
    .West = Запад
    .East = Восток
wargame-type =
    .roman-command = Штаб
    .roman-cohort = Когорта
    .roman-artillery = Артиллерия
    .roman-warship = Боевой корабль
    .roman-riders = Римские всадники
    .roman-infantry = Римская пехота
    .roman-cavalry = Римская конница
    .british-leader = Вождь
    .british-chariots = Колесницы
    .british-retinue = Дружина
    .british-riders = Бриттские всадники
    .british-foot = Пешие воины
    .british-infantry = Бриттская пехота
    .british-heavy-infantry = Тяжёлая пехота
    .british-cavalry = Бриттская конница
# On a token: two letters at most.
wargame-mark =
    .roman-command = Шт
    .roman-cohort = Кг
    .roman-artillery = Ар
    .roman-warship = Кр
    .roman-riders = Вс
    .roman-infantry = Пх
    .roman-cavalry = Кн
    .british-leader = Вж
    .british-chariots = Кл
    .british-retinue = Др
    .british-riders = Вс
    .british-foot = Пш
    .british-infantry = Пх
    .british-heavy-infantry = Тж
    .british-cavalry = Кн
# In a token's corner: one sign.
wargame-badge =
    .shaken = !
    .unsupplied = ×
    .worn = −
    .carrying = Д
    .support = П
wargame-value =
    .move = Движение { $value }
    .range = Дальность { $value }
    .attack = Атака { $value }
    .to-hit = Попадает на { $value }+
    .defence = Защита { $value }
    .morale = Мораль { $value }
wargame-terrain =
    .grass = Луг
    .beach = Пляж
    .hill = Холм
    .shallows_a = Мелководье A
    .shallows_b = Мелководье B
    .deep = Глубокая вода
wargame-arc =
    .front = в лоб
    .flank = во фланг
    .rear = в тыл
wargame-facing =
    .N = на север
    .NE = на северо-восток
    .E = на восток
    .SE = на юго-восток
    .S = на юг
    .SW = на юго-запад
    .W = на запад
    .NW = на северо-запад
wargame-role =
    .support = Огневая поддержка
    .free = Свободный огонь
wargame-note =
    .legionaries = легионеры
    .batavians = батавы
    .support = огневая поддержка
    .free = свободный огонь
    .shaken = строй дрогнул
    .unsupplied = без снабжения
    .moved = после марша
    .attacked = после атаки
    .worn = защита ослаблена
    .carrying = десант на борту
    .goal = целевая зона
    .base = база

## Attacks

wargame-outcome =
    .shattered = Цель разбита
    .destroyed = Цель уничтожена
    .routed = Цель бежит
    .hit = Попадание
    .worn = Защита ослаблена
    .nothing = Без последствий
    .attacker-routed = Атакующий бежит
    .attacker-lost = Атакующий разбит
wargame-modifier =
    .leader = командир
    .unsupplied = без снабжения
    .rear = с тыла
    .flank = с фланга
    .worn = попадания в этом раунде
    .british-infantry = против бриттской пехоты
    .cavalry = конница во фланг или тыл
    .supported = поддержка артиллерии
    .moved = марш или поворот
    .shaken = строй дрогнул
    .legionaries = в лоб на легионеров
    .enemy-supported = артиллерия противника
wargame-attack-dice = Атака: { $dice }d6
wargame-defence-dice = Защита: { $dice }d6
wargame-morale = Превысить мораль: { $morale }
wargame-own-morale = Мораль атакующего: { $morale }
wargame-needs = На 2d6 нужно не меньше { $needed }
wargame-from = (исходно { $base }; { $modifiers })
wargame-cannot-shatter = ⚠️ Эта атака не разобьёт цель: костей слишком мало, чтобы превысить такую мораль.
wargame-cannot-succeed = ⚠️ У этой атаки нет шансов на успех.
wargame-roll = Бросить
wargame-back = Назад
wargame-invitation =
    Это была одна атака: каждая 5 и 6 — попадание, попадания сторон гасят друг друга, а если остаток выше морали отряда, он разбит.
    Теперь поведите римлян против Alea на карте. Чтобы сыграть с другом, введите `/wargame start`.
wargame-attacks = Атака: { $unit } → { $target }
wargame-more-attacks =
    Один приказ — не больше { $limit ->
        [one] { $limit } атаки
       *[many] { $limit } атак
    }. Для остальных отрядов повторите его.
wargame-needs-modified = 2d6 { $bonus } ({ $modifiers }) должно дать не меньше { $value }, то есть на костях нужно { $needed }
wargame-chance-was = Шанс такого исхода: { $chance }
wargame-chances = Шансы — { $chances }
wargame-risk = риск { $chance }
wargame-all =
    .advance = Всем вперёд
    .attack = Всем в атаку
wargame-proposal =
    .advance = **Переместятся:**
    .attack = **Цели и шанс каждой атаки:**
wargame-confirm = Переместить
wargame-working = Кости и шансы
wargame-nobody-can =
    .advance = Больше никому не пройти вперёд. Отдельный отряд можно переместить через **Приказы**.
    .attack = Больше ни у кого нет атаки, которая может удаться и стоит риска. Через **Приказы** доступна любая атака.
wargame-plan-changed = С тех пор положение изменилось. Отдайте приказ заново.
wargame-which-side = Отряд с таким номером есть у обеих сторон. Напишите `{ $first }` или `{ $second }`.
wargame-fate =
    .lost = 💀 Потеряны: { $units }
    .dissolved = 💨 Разбежались: { $units }
    .fled = Обращены в бегство: { $units }
    .shaken = Строй дрогнул: { $units }
    .worn = { wargame-outcome.worn }: { $units }
    .stood-by = Цели больше нет, атака не потрачена: { $units }
    .none = Без потерь.
wargame-deeds =
    .moves = { $count ->
            [one] { $count } перемещение
            [few] { $count } перемещения
           *[many] { $count } перемещений
        }
    .attacks = { $count ->
            [one] { $count } атака
            [few] { $count } атаки
           *[many] { $count } атак
        }
    .tests = проверка морали
wargame-supply =
    .rule = Для снабжения нужна цепь соприкасающихся зон до базы; радиус зоны в клетках — { $infantry }, у конницы — { $cavalry }.
    .effect = Без снабжения движение равно { $move }, а атака и защита ниже на 1.
    .check = Проверьте снабжение и отметьте изменения через `/wargame mark`.
wargame-set-up = Расставьте фишки на столе так. Клетка равна одной фишке.

## The live message

wargame-picture = Карта сражения. В списке войск у каждого отряда указаны клетка и направление.
wargame-goal = После раунда { $rounds } { $result }.
wargame-objective =
    После раунда { $rounds } побеждают { $side }, если в зоне { $area } у них есть хотя бы { $units ->
        [one] { $units } отряд
        [few] { $units } отряда
       *[many] { $units } отрядов
    }; иначе { $result }.
wargame-limit =
    .side = побеждают { $side }
    .draw = объявляется ничья
    .fewer-losses = побеждает сторона с меньшими потерями
wargame-status =
    .ready = Можно начинать
    .over = Сражение окончено
wargame-awaited = { $side }
wargame-round = Раунд { $round }
wargame-round-of = Раунд { $round } из { $rounds }
wargame-holding = { $side } в целевой зоне: { $count } из { $needed }
wargame-add-units = Соберите обе армии через `/wargame add`.
wargame-closing = 🏁 Сражение окончено. Начать новое: `/wargame start`.
wargame-points = Очки командования: { $points }
wargame-losses = (потери: { $count })
wargame-aboard = на борту { $ship }
wargame-leader = командир +{ $bonus }
wargame-worn = защита −{ $amount }
wargame-formation = { $name } (соединение)
wargame-command = Взять сторону: { $side }
wargame-begin = Начать
wargame-orders = Приказы
wargame-end-turn = Закончить ход
wargame-test-morale = Проверить мораль
wargame-held = Удержана
wargame-not-held = Не удержана
wargame-face-alea = Играть против Alea
wargame-delegate = Поручить Alea
wargame-call-orders = Ходят **{ $side }**.
wargame-call-morale = Есть уничтоженные отряды, поэтому проверяется мораль. Сообщите, где стоят остальные.
wargame-call-verdict = Удержана ли целевая зона?
wargame-first-leads = Выберите клетку для { $unit }; остальные сохранят свои места в строю.
wargame-all-done = В этот ход приказы больше отдавать некому.
wargame-has-moved = Марш, поворот или высадка
wargame-menu-assumes = Меню считает, что расстояние равно 1, командира рядом нет и артиллерия не помогает. Иначе используйте `/wargame attack`.
wargame-more = Ещё…
wargame-menu =
    .hold = Кроме…
    .unit = Другой отряд…
    .move = Переместить…
    .face = Поворот вместо движения…
    .target = Атаковать…
wargame-form =
    .far = В двух фишках от врага или дальше
    .flanked = С врагом в тылу
    .hint = Отряды или соединения, через запятую
wargame-uploaded = С файлом всё в порядке.
wargame-exported = `/wargame upload` продолжит с этого места в любом канале.

## What happens

wargame-marched = { $unit }: марш с { $start } на { $to }
wargame-turned = { $unit }: поворот на { $to }
wargame-landed = { $unit }: высадка с { $start } на { $to }
wargame-fled = { $unit }: бегство с { $start } на { $to }
wargame-command-roll =
    { $side }: 🎲 { $face } + { $bonus } за { $steady ->
        [one] { $steady } стойкий отряд
        [few] { $steady } стойких отряда
       *[many] { $steady } стойких отрядов
    } = **{ $points }** { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } командования
wargame-army-test = **Мораль проверяют { $side }**: 🎲 { $faces }, половина от { $lowest } с округлением вверх — { $sum } → **{ $value }**
wargame-unit-dissolves = 💨 Разбегаются при { $value }: { $units }
wargame-unit-holds = Держатся при { $value }: { $units }
wargame-morale-modifier =
    .outnumbering = двойной перевес
    .outnumbered = двойной перевес врага
    .losses = потери (1 за каждые четыре)
    .leaders = за павших командиров
    .shaken = строй дрогнул
    .far = вдали от врага
    .enemy-behind = враг в тылу
    .elite = легионеры или батавы
    .british-infantry = бриттская пехота
wargame-happened =
    .commands = { $name } берёт сторону: { $side }.
    .enlisted = В армию добавлены: { $units }
    .withdrawn = Из армии убраны: { $units }
    .role-support = { $units }: огневая поддержка до конца битвы.
    .role-free = { $units }: свободный огонь до конца битвы.
    .round = **Раунд { $number }**
    .activated = -# Активация: { $units }. Осталось очков командования: { $number }
    .moved = Марш: { $units }
    .embarked = { $units }: погрузка на { $name }.
    .stood-by = Цели больше нет, атака не потрачена: { $units }
    .shaken = Строй дрогнул: { $units }
    .steady = Держат строй: { $units }
    .destroyed = 💀 Уничтожены: { $units }
    .drowned = 💀 { $units }: отряд гибнет вместе с кораблём.
    .trapped = 💀 { $units }: бежать некуда, отряд уничтожен.
    .must-flee =
        { $units }: отведите отряд от врага на полный ход, то есть на { $number ->
            [one] { $number } клетку
            [few] { $number } клетки
           *[many] { $number } клеток
        }. Если отойти некуда, используйте `/wargame mark`.
    .unsupplied = Без снабжения: { $units }
    .supplied = Со снабжением: { $units }
    .turn-ended = -# { $name } заканчивает ход ({ $side }).
    .delegated = -# { $name } поручает Alea остаток хода ({ $side }).
    .limit = Последний раунд окончен.
    .wiped-out = У одной из армий не осталось отрядов.
    .conceded = { $name } сдаётся.
    .called-off = { $name } завершает сражение.
    .won = 🏆 **Побеждают { $side }.**
    .drawn = **Победителя нет.**

## Refusals

wargame-unknown-type =
    .landing = В высадке нет типа отряда **{ $name }**. Для типов из последней битвы укажите `ruleset`.
    .campaign = В кампании нет типа отряда **{ $name }**. Кораблей в ней нет.
    .battle = В последней битве нет типа отряда **{ $name }**.
wargame-stage =
    .muster = Сражение ещё не началось. Нажмите **Начать**, когда обе стороны будут заняты.
    .orders = Сражение идёт, и сейчас этого сделать нельзя. `/wargame show` покажет, чей ход.
    .morale = Раунд окончен, и сначала нужна проверка морали. Нажмите **Проверить мораль**.
    .verdict = Последний раунд окончен. Сообщите, удержана ли целевая зона.
    .over = Сражение окончено.
wargame-other-ruleset = В этих правилах { $option } ничего не значит. Уберите этот параметр.
wargame-romans-only = { $option } относится только к римлянам. Уберите этот параметр.
wargame-leader-is-listed = В последней битве командир приписан к отряду, и его бонус учитывается сам. Уберите `leader`.
wargame-same-side = Атаковать можно только отряды другой стороны.
wargame-out-of-range = Расстояние до цели — { $distance }, а дальность атакующего — { $range }.
wargame-not-in-front = Отряд атакует только перед собой, а { $target } стоит не перед { $unit }.
wargame-no-target = Перед { $unit } нет врага в пределах дальности.
wargame-name-target = Укажите в `target` цель для { $unit }.
wargame-a-target-each = Укажите одну цель на всех или по одной на каждый отряд ({ $count }). Знак `-` оставляет отряд в ожидании.
wargame-attacked-already = Отряд { $unit } уже атаковал в этом раунде. Сначала марш, затем одна атака.
wargame-moved-already = Отряд { $unit } уже перемещался в этом раунде. Всё перемещение задаётся одним приказом, сразу с `to` и `facing`. `/undo` отменяет последний приказ.
wargame-passenger = Отряд на борту не сражается, и атаковать его нельзя.
wargame-support-never-attacks = Отряд { $unit } назначен в огневую поддержку и сам не атакует.
wargame-no-support = У этой стороны ({ $side }) нет артиллерии, назначенной в поддержку.
wargame-odds-changed = С тех пор как были показаны эти шансы, положение изменилось. Отдайте приказ заново.
wargame-board-knows = На карте это определяется автоматически. Сообщать это нужно только при `mode: referee`.
wargame-no-map = В роли судьи у Alea нет карты. Уберите `to` или укажите корабль для погрузки.
wargame-needs-map = У этого сражения нет карты, поэтому Alea может только судить его.
wargame-no-such-cell = На этой карте нет клетки **{ $cell }**. Пишите латиницей, например C7.
wargame-where-to = Укажите клетку в `to` или новое направление в `facing`.
wargame-off-the-map = Так отряд { $unit } выйдет за край карты.
wargame-cell-taken = На клетке помещается один отряд, а на { $cell } уже стоит { $unit }.
wargame-ships-swim = Корабли остаются на воде, поэтому { $unit } не может войти на { $cell }.
wargame-too-deep = Отряд { $unit } не может войти в воду на { $cell }.
wargame-too-far =
    .landing = Отряд { $unit } не дойдёт до { $cell }. Его движение — { $move } минус штраф за самую трудную местность на пути; шаг вбок или назад стоит на 1 больше, а враги преграждают путь.
    .campaign = Отряд { $unit } не дойдёт до { $cell }. Его движение в клетках — { $move }, а вода и враги преграждают путь.
    .battle = Отряд { $unit } не дойдёт до { $cell }. Перемещений у него { $move }; каждое — это клетка вперёд или поворот больше чем на 45°.
wargame-cannot-turn = На такой поворот у { $unit } не осталось движения. Отряд смотрит туда, куда сделал последний шаг.
wargame-cannot-land = Отряды высаживаются по одному, на свободную и проходимую для них клетку рядом с кораблём.
wargame-cannot-embark = Корабль везёт один отряд, который грузится с соседней клетки. С { $ship } так не получится.
wargame-no-points = Активация стоит очко командования, а их не осталось. Закончите ход.
wargame-one-formation = Вместе активируются только отряды одного соединения.
wargame-not-touching = Вместе активируются только соприкасающиеся отряды. Перечислите их через запятую.
wargame-activated-apart = Эти отряды активированы порознь, поэтому и приказы получают порознь.
wargame-unknown-unit = В сражении нет ни отряда, ни соединения **{ $name }**.
wargame-not-playing = Вы не командуете ни одной из сторон. Свободную можно взять через `/wargame join`.
wargame-not-your-side = Это может сделать только командующий этой стороной ({ $side }) или Мастер.
wargame-not-your-turn = Ходят { $side }. Приказы отдаёт их командующий или Мастер.
wargame-not-their-turn = Ходят { $side }. Называйте только их отряды.
wargame-runner-only = Завершить сражение за других может только Мастер; если в канале его нет, станьте им через `/gm claim`. Командующий может сдаться: `/wargame concede`.
wargame-opponent-confirms = Этот ответ в вашу пользу, поэтому дать его должен командующий другой стороной ({ $side }) или Мастер.
wargame-gm-skips = Пропустить чужой ход может только Мастер; если в канале его нет, станьте им через `/gm claim`. Свой ход заканчивайте через `/wargame done`.
wargame-no-open-side = Обе стороны заняты. Чтобы сыграть против Alea, начните сражение без `opponent`.
wargame-alea-cannot =
    Alea отдаёт приказы только на карте и только если у каждой стороны не больше { $limit ->
        [one] { $limit } отряда
       *[many] { $limit } отрядов
    }. Здесь командовать должны люди.
wargame-side-taken = Эта сторона ({ $side }) уже занята. Перенять командование может только Мастер.
wargame-needs-commander = Пока { $side } без командующего: используйте `/wargame join`. Один человек может взять обе стороны.
wargame-needs-armies = У каждой стороны должен быть хотя бы один отряд.
wargame-needs-role = До первого раунда римляне должны выбрать задачу артиллерии: огневая поддержка или свободный огонь.
wargame-role-is-final = Задачу артиллерии выбирают до первого раунда, и потом её не изменить.
wargame-not-artillery = Задача есть только у артиллерии в последней битве.
wargame-roster-from-file = На карте отряды берутся из сценария. Сохраните его в файл, измените и загрузите снова.
wargame-too-many-units =
    В сражении может быть не больше { $limit ->
        [one] { $limit } отряда
       *[many] { $limit } отрядов
    }.
wargame-bad-formation = В названии соединения не больше 30 символов, без запятых и вертикальной черты.
wargame-bad-unit = Такой отряд добавить нельзя. { $reason }
wargame-far-and-flanked = Отряд { $unit } не может одновременно быть вдали от врага и иметь его в тылу.

## Files

wargame-not-a-battle = Это не файл сражения. В нём должны быть `format = "alea-battle"` и `version = 1`; пример даст `/wargame export`.
wargame-bad-file = В файле ошибка, место — { $place }:
wargame-fault =
    .battle-only = Командиры, особые войска, задачи артиллерии и дрогнувший строй есть только в последней битве.
    .campaign-only = Базы и снабжение есть только в кампании.
    .landing-only = Защита ослабевает только в высадке.
    .at-limit = Допустимые значения: { $values }.
    .formation = Соединение не может называться так же, как отряд.
    .roman-trait = Легионерами или батавами бывают только римляне, и только чем-то одним.
    .role = Задача бывает только у артиллерии.
    .row =
        Ряд { $row } должен быть той же длины, что и первый, и не длиннее { $limit ->
            [one] { $limit } клетки
           *[many] { $limit } клеток
        }.
    .sign = { $sign } не обозначает местность. Допустимые знаки: { $signs }.
    .off-map = Здесь нужна клетка в пределах карты.
    .round = Номер раунда больше, чем число раундов.
    .id = Два отряда называются { $id }.
    .aboard = У отряда на борту нет клетки, и он один на корабле своей стороны.
    .terrain = Отряд не может стоять на местности клетки { $cell }.
    .shared = На { $cell } стоит ещё один отряд.
