help-solar =
    `/solar check 2` бросает три кости Fudge с рангом 2, без персонажа.
    `/solar create` создаёт персонажа, меню за меню. После этого `/solar check` проверяет его навыки, а `spend` покупает бонусную кость за очко запаса.
    `/solar support` помогает в чьей-то следующей проверке, а **Сделать эффектом** сохраняет результат на потом.
    `/solar cast` и `/solar gift` применяют заклинания и дары.
    `/solar refresh` восполняет запас, `/solar heal` лечит урон.
    `/solar xp` даёт опыт за путь, `/solar advance` тратит его.

    ### Конфликты
    В `/conflict start` назовите свою цель. Остальные выбирают сторону, и все нажимают **Готово**.
    Проигравший может нажать **Расширить**. Тогда каждый раунд все нажимают **Заявить**, пока одна сторона не выбудет или все не договорятся через `/conflict agree`.

    ### Мастеру
    `/solar npcs` создаёт группу; `/conflict join` и `/conflict declare` понимают её по имени.
    `/solar evening` даёт целителям новые попытки.
    .title = Solar Fantasy
system-solar = Solar Fantasy
match-conflict = Конфликт в Solar Fantasy
    .none = В этом канале нет конфликта. Начните его через `/conflict start`.
    .running = В этом канале уже идёт конфликт. `/conflict show` покажет его, а `/conflict end` закончит.
table-option-failed-support = Если помощник терпит неудачу
    .fails = проваливается вся попытка
    .penalty = следующая проверка получает штрафную кость
table-option-bonus-sources = Источники бонусных костей
    .stack = один помощник или один эффект плюс все прочие
    .single = один источник любого рода
table-option-support = Поддержка в расширенном конфликте действует
    .now = в том же раунде
    .next-round = в следующем раунде

## /solar

cmd-solar = Solar Fantasy
    .skill = Навык
    .bonus = Бонусные кости от Мастера
    .penalty = Штрафные кости от Мастера
    .spend = Бонусная кость за очко запаса
    .effect = Эффект, дающий бонусные кости
    .effect_dice = Сколько его костей; иначе все
    .specialty = Действует Специализация
    .synergy = Бросить и второй навык Синергии
    .pool = Запас
    .pool-vigor = { solar-pool.vigor }
    .pool-instinct = { solar-pool.instinct }
    .pool-reason = { solar-pool.reason }
    .spell = Заклинание
    .path = Путь
    .sheet = Персонаж; по умолчанию ваш
cmd-solar-create = Создать персонажа по шагам или продолжить создание
    .name = Имя персонажа
cmd-solar-check = Проверить навык
    .skill = Навык с листа или просто ранг от 0 до 4
    .pool = С Разносторонностью: каким запасом платить
    .against = Препятствие: эффект или число
cmd-solar-odds = Узнать шансы проверки, ничего не тратя
    .skill = { cmd-solar-check.skill }
cmd-solar-support = Помочь в следующей проверке
    .target = Кому помочь; по умолчанию себе
    .pool = { cmd-solar-check.pool }
cmd-solar-cast = Сотворить заклинание
    .about = Что оно делает, или имя зелья либо демона
    .target = Кого лечить или кому отдать зелье
    .way = Для Алхимии, Дверей и Превращения
    .way-potion = Алхимия: зелье
    .way-poison = Алхимия: яд
    .way-sight = Двери: в пределах видимости
    .way-teleport = Двери: в далёкое знакомое место
    .way-end = Превращение: вернуть свой облик
    .count = Число существ (Деревья, Двери) или способностей (Превращение)
    .quality = Сварить с Тонкой работой
    .pool = { cmd-solar-check.pool }
cmd-solar-resolve = Пройти отложенную проверку Глаз или Превращения
    .visibility = Кто увидит; иначе как при сотворении
cmd-solar-gift = Применить Связи, Разрушение, талант или собственный дар
    .gift = Дар
    .about = Кто или что; для Разрушения — какие эффекты
    .target = Для Разрушения: чьи эффекты
    .points = Для Связей: Энергия/Инстинкт/Разум, например 2/0/1
    .skill = Для Разрушения, если оно есть у нескольких навыков
cmd-solar-hand = Передать эффект другому персонажу
    .effect = Эффект
    .target = Кому передать
cmd-solar-refresh = Восполнить запас в сцене отдыха
cmd-solar-harm = Отметить урон вне конфликта
    .amount = Сколько
    .pool = Запас навыка, который нанёс урон
cmd-solar-heal = Вылечить ячейку за очки запаса
    .box = Ячейка; по умолчанию нижняя
cmd-solar-evening = Начать игровой вечер: у целителей новые попытки (Мастер)
cmd-solar-xp = Получить опыт за путь
    .amount = Сколько; иначе откроется меню
cmd-solar-abandon = Навсегда сойти с пути за 10 опыта
cmd-solar-unbar = Снова открыть персонажу оставленный путь (Мастер)
    .sheet = Персонаж
cmd-solar-advance = Потратить опыт
    .what = Навык, запас, дар или путь; иначе откроется меню
cmd-solar-ledger = Показать, откуда взялся опыт и на что ушёл
cmd-solar-npcs = Создать группу второстепенных персонажей
    .name = Как их зовут, например Гоблин
    .skills = Например: Бой 1, Следопытство 0
    .count = Сколько
    .pools = Энергия/Инстинкт/Разум; по умолчанию 2/2/2
    .passive = Выносливость/Реакция/Воля; иначе 0/0/0
    .gifts = Например: Огонь, Могучий удар (Бой)
cmd-solar-dismiss = Удалить группу второстепенных персонажей
    .name = Группа

## /conflict

cmd-conflict = Конфликты в Solar Fantasy
    .goal = Чего добивается сторона
    .skill = Навык; по умолчанию прежний или лучший
    .sheet = Персонаж или группа; по умолчанию ваш персонаж
    .name = Персонаж или группа; по умолчанию ваш персонаж
    .side = Сторона
    .side-sun = Солнце: те, кто начал
    .side-moon = Луна: их противники
cmd-conflict-start = Начать конфликт
    .extended = Сразу расширенный, например для сцены с ядом
cmd-conflict-join = Встать на одну из сторон
cmd-conflict-goal = Назвать или изменить цель стороны
cmd-conflict-declare = Сделать заявку одной командой и подтвердить её
    .action = В расширенном конфликте: что вы делаете
    .action-attack = Атаковать; встречно, если цель атакует вас
    .action-parallel = Атаковать параллельно
    .action-defend = Защищаться пассивным навыком
    .action-support = Поддержать союзника
    .action-prepare = Накопить бонусные кости на следующий раунд
    .action-caution = Уйти с помощью Осторожности
    .target = Кого; с Вихрем — группа или имена через запятую
    .spend = { cmd-solar.spend }
    .bonus = { cmd-solar.bonus }
    .penalty = { cmd-solar.penalty }
    .effect = { cmd-solar.effect }
    .effect_dice = { cmd-solar.effect_dice }
    .spell = Заклинание, которое вы творите и оплачиваете
    .specialty = { cmd-solar.specialty }
    .synergy = { cmd-solar.synergy }
    .surprise = Применить к цели Внезапность
    .whirlwind = В простом конфликте: применить Вихрь
    .pool = { cmd-solar-check.pool }
    .pool-vigor = { solar-pool.vigor }
    .pool-instinct = { solar-pool.instinct }
    .pool-reason = { solar-pool.reason }
cmd-conflict-ready = Подтвердить предложенную заявку
cmd-conflict-lead = Замкнуть цепочку своей стороны и сделать решающий бросок
cmd-conflict-effect = Отправить эффект в атаку или отозвать его
    .effect = Эффект
    .target = Кого он атакует
cmd-conflict-lock = Бросить сейчас, не дожидаясь остальных (Мастер)
cmd-conflict-extend = Расширить проигранный простой конфликт
cmd-conflict-agree = Принять исход или закончить на оговорённых условиях
cmd-conflict-concede = Сдаться
cmd-conflict-leave = Попросить противников отпустить вас
cmd-conflict-show = Перенести конфликт в конец канала
cmd-conflict-nudge = Напомнить тем, кого ждёт конфликт
cmd-conflict-end = Закончить конфликт (Мастер)
