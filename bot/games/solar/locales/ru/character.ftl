## The sheet

solar-xp = **Опыт** { $xp }
solar-gm-xp = ещё { $xp } тратит Мастер
solar-support-waiting = Следующая проверка: { $dice } за поддержку
solar-no-path-left = ⚠️ Без пути опыта больше не будет. Выберите новый через `/solar advance`.
solar-guide = Создать по шагам
solar-spend-xp = Потратить опыт
solar-earn-xp = Получить опыт
solar-refresh = Восполнить: { $pool }
solar-ledger =
    .start = При создании
    .set = Задано вручную
    .path = Путь: { $subject }
    .turned = Отречение: { $subject }
    .skill = { $subject }
    .pool = { $subject }
    .gift = { $subject }
    .new-path = Путь «{ $subject }»

## Guided creation and XP

solar-ask =
    .good-skill-1 = Выберите первый из трёх навыков ранга 1.
    .good-skill-2 = Выберите второй навык ранга 1.
    .good-skill-3 = Выберите последний навык ранга 1.
    .skill-name = Как называется навык?
    .skill-pool = К какому запасу он относится?
    .tongue = Какой язык?
    .size-vigor = У вас 10 очков на три запаса. Сколько вложить в Энергию?
    .size-instinct = Сколько вложить в Инстинкт? Остальное получит Разум.
    .origin-name = Как называется происхождение?
    .origin-skill = Добавьте до пяти подходящих навыков ранга 0.
    .passive-2 = Пассивные навыки защищают вас. Какой получит 2?
    .passive-1 = Какой получит 1? У третьего останется 0.
    .gift = Выберите дар. Для заклинаний нужно Колдовство.
    .gift-name = Как называется дар?
    .gift-cost = Сколько очков запаса стоит одно применение?
    .paying-pool = Из какого запаса платить?
    .gift-skill = Для какого он навыка?
    .second-skill = И для какого ещё?
    .gift-pool = Для какого он запаса?
    .note-specialty = В чём специализация? Например, длинный лук.
    .note-talent = Что вы умеете?
    .talent-scale = Насколько он силён?
    .talent-enviable = Будут ли вам завидовать? Тогда он на 1 дороже.
    .talent-check = Нужна ли проверка? Тогда он на 1 дешевле.
    .path = Выберите путь. Следуя ему, вы получаете опыт.
    .path-name = Как называется путь?
    .path-note = Чему именно вы следуете?
    .path-awards = Сколько опыта он приносит?
    .spend = На что потратить опыт?
    .raise = Какой навык?
    .pool = Какой запас?
    .new-skill = Какой новый навык? Он получит ранг 0.
solar-answer =
    .other = Что-то другое…
    .language = Другой язык…
    .done = Готово
    .raise = Повысить навык
    .pool = Увеличить запас
    .skill = Освоить новый навык (бесплатно)
    .gift = Обрести дар (5 опыта)
    .path = Встать на путь (5 опыта)
    .trick = Мелкий трюк: 1 очко за раз
    .useful = Что-то полезное: 2 очка
    .sweeping = Меняет всю сцену: 3 очка
    .yes = Да
    .no = Нет
solar-choose = Выберите…
solar-choose-more = Ещё…
solar-type = Ввести
solar-type-label = До 40 символов
solar-back = Назад
solar-start-over = Заново
solar-price = { $xp } опыта
solar-begin = Создать персонажа
solar-tried = Это была проверка: три кости Fudge и ранг 2, как в `/solar check 2`. У персонажа есть навыки, запасы и дары, и он может вступать в конфликты.
solar-resumed = Вы остановились здесь.
solar-now-spend = Лист сохранён, его навыки проверяет `/play`. Потратьте 25 очков опыта или выберите **Готово**, чтобы оставить их на потом.
solar-finished = **{ $name }** вступает в игру.
solar-bought = 📈 **{ $name }** получает улучшение: **{ $what }**. Потрачено опыта: { $cost }, осталось: { $left }.
solar-asked-gm = Для этого нужен учитель или время, поэтому решит Мастер.
solar-wish = **{ $name }** хочет освоить: **{ $what }**. { $gms }, была ли такая возможность?
solar-approve = Разрешить
solar-decline = Пока нет
solar-declined = { $gm } отвечает: пока нет. Опыт не потрачен.
solar-what-happened = **{ $name }**: за что начислить опыт?
solar-turn-away = отречься навсегда, { $xp } опыта
solar-earned =
    { $xp ->
        [one] ⭐ **{ $name }** получает { $xp } очко опыта на пути «{ $path }».
        [few] ⭐ **{ $name }** получает { $xp } очка опыта на пути «{ $path }».
       *[many] ⭐ **{ $name }** получает { $xp } очков опыта на пути «{ $path }».
    }
solar-turned = **{ $name }** навсегда сходит с пути «{ $path }» и получает { $xp } опыта.
solar-unbarred = **{ $name }** снова может встать на путь «{ $path }».

## Checks

solar-chance = { $result } { $exactly } · не меньше: { $at_least }
solar-rank = Ранг
solar-extra-dice = Кости: { $sources }
solar-unused-dice = Не учтено из-за ограничения на источники: { $sources }
solar-source =
    .gm = от Мастера
    .pool = за очко запаса
    .support = за поддержку ({ $name })
    .helper = за поддержку
    .effect = за эффект «{ $name }»
    .specialty = за специализацию «{ $name }»
    .synergy = за навык «{ $name }»
    .carried = с прошлого броска
    .light-harm = за лёгкий урон
    .heavy-harm = за тяжёлый урон
    .mortal-harm = за смертельный урон
solar-paid = Потрачено: { $costs }
solar-cost = { $pool } { $points } ({ $purpose })
solar-purpose =
    .die = кость
    .harm = смертельный урон
    .effect = эффект
    .healing = лечение
solar-free = Бесплатно благодаря Запасливости
solar-overdrawn = Цена оказалась выше остатка, и запас пуст.
solar-checked = **{ $name }**: проверка навыка «{ $skill }» и всё, что она изменила в листах.
solar-support-gives = **{ $target }** получает кости на следующую проверку: { $dice }
solar-support-fails = Помощь не удаётся, и **{ $target }** тоже терпит неудачу.
solar-obstacle-beaten = Препятствие силой { $value } преодолено.
solar-obstacle-holds = Препятствие силой { $value } устояло.
solar-record = Сделать эффектом
solar-record-quality = Сделать Тонкой работой
solar-effect-name = Что это? Цена — очко запаса.
solar-recorded = 📌 **{ $name }** получает новый эффект: { $effect }

## Gifts and spells

solar-used = ✨ **{ $name }** применяет дар «{ $gift }»
    .pending = Проверка подождёт, пока не станет важна.
    .poison = Яд готов. Разыграйте, как он попадёт к жертве: `/conflict start` с `extended`.
    .end = Прежний облик возвращается.
solar-roll-now = Бросить сейчас
solar-verdict =
    .eyes-good = Заклинание показало правду.
    .eyes-bad = Заклинание показало неправду.
    .trees-good = Деревья исполняют просьбу.
    .trees-bad = Деревья оказываются злыми и коварными.
solar-healed = **{ $target }** избавляется от урона. Ячейки: { $boxes }
solar-healed-nothing = Этого мало: **{ $target }** остаётся с прежним уроном.
solar-brewed = **{ $target }** получает эффект **{ $name }** силой { $value }.
solar-destroyed = **{ $target }** теряет: { $effects }
solar-summoned =
    { $advances ->
        [one] Является **{ $target }**. Игрок и Мастер делят { $advances } улучшение по 5 опыта. Слушаться существо не обязано.
        [few] Является **{ $target }**. Игрок и Мастер делят { $advances } улучшения по 5 опыта. Слушаться существо не обязано.
       *[many] Является **{ $target }**. Игрок и Мастер делят { $advances } улучшений по 5 опыта. Слушаться существо не обязано.
    }
solar-transformed = Теперь навык «Бой (в облике)» равен { $result }, а чтобы раскрыть обман, нужно больше { $result }.

## Between checks

solar-refreshed = **{ $name }** восполняет запас: { $pool }
solar-prepared = Эффектов, которые Запасливость сохранит бесплатно: { $count }
solar-fading = Пропадёт всё, что не сохранить до следующего броска: { $effects }
solar-keep = Сохранить эффект…
solar-keep-price = За очко запаса «{ $pool }»
solar-kept = **{ $name }** сохраняет эффект: { $effect }
solar-handed = **{ $name }** отдаёт, а **{ $target }** получает эффект: { $effect }
solar-suffered = 🩸 **{ $name }** получает { $amount } урона.
solar-suffered-defeat = 🩸 **{ $name }** получает { $amount } урона. Свободной ячейки для него нет: это поражение.
solar-new-evening = 🌅 Начинается новый игровой вечер. Целители снова могут лечить каждого.
solar-group-made =
    { $count ->
        [one] Создан { $count } персонаж: **{ $names }**
        [few] Создано { $count } персонажа: **{ $names }**
       *[many] Создано { $count } персонажей: **{ $names }**
    }
solar-dismissed =
    { $count ->
        [one] Группа **{ $name }** удалена: { $count } лист.
        [few] Группа **{ $name }** удалена: { $count } листа.
       *[many] Группа **{ $name }** удалена: { $count } листов.
    }

## Recovery, and the working of a check

solar-recover = Отдых
solar-recovery-hint = Запасы восполняются в сцене отдыха. За лечение можно платить по частям.
solar-heal = Лечить { $box }
solar-heal-price = Урон { $box }: осталось заплатить { $points } ({ $pool })
solar-heal-paid = Уплачено за лечение ячейки { $box }: { $paid }
solar-healing = **{ $name }** лечит ячейку { $box }. После восполнения запаса останется заплатить: { $points }
solar-working = Ранг { $rank }, кости { $dice }
solar-dropped = (отброшено: { $dice })

## Creation's forms, and turning from a path

solar-form =
    .first = Новый персонаж, 1 из 2
    .second = Новый персонаж, 2 из 2
    .best-skill = Лучший навык, ранг 2
    .good-skills = Ещё три навыка, ранг 1
    .size-vigor = Энергия, из 10 очков на три запаса
    .size-instinct = Инстинкт. Остальное получит Разум
    .origin = Происхождение: даёт навыки ранга 0
    .passive = Пассивные навыки для защиты
    .gift = Либо дар
    .spell = Либо заклинание (нужно Колдовство)
    .path = Путь, который приносит опыт
solar-clash =
    .skill = Один навык выбран дважды: выберите вместо него другой.
    .pools = Разуму не осталось очков, а нужно хотя бы 1.
    .gift = Вначале даётся один дар или одно заклинание. Второе можно купить следом за 5 опыта.
solar-go-on = Дальше
solar-change = Изменить
solar-turn = **{ $name }** сходит с пути «{ $path }»? Это даст { $xp } опыта, а путь закроется навсегда.
    .confirm = Сойти с пути
