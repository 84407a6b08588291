package text

fun show(vararg values: Any?) = println(values.joinToString("|"))

fun strings(line: String) {
    show(line.trim(), line.trimStart(' ', 'K'), line.uppercase(), line.lowercase(), line.trim().replaceFirstChar { it.titlecase() })
    show(line.split(","), line.split(",", " ", limit = 3), line.split(',').map(String::trim), line.lines(), line.chunked(4))
    show(line.substringBefore(","), line.substringAfterLast(" "), line.removePrefix(" "), line.take(3), line.dropLast(2), line.reversed())
    show(line.replace("flip", "FLIP"), line.replace("K", "_", ignoreCase = true), line.replace(' ', '.'), line.replaceFirst("i", "1"))
    show(line.contains("KICK", true), line.startsWith(" k", true), line.indexOf('i'), line.lastIndexOf("i"), line.equals("", true), line.isBlank())
    show(line.padStart(24, '*'), line.padEnd(3), line.count(Char::isLetter), line.filter { it.isDigit() }, line.ifEmpty { "none" }, line < "a")
    show(line.encodeToByteArray().size, line.toByteArray().decodeToString(), line.toCharArray().sorted().joinToString(""), line.toSet().size)
}

fun searches(
    text: String,
    part: String,
) {
    val builder = StringBuilder(text)
    show(text.split(part), text.split(part, "a", limit = 3), text.split("ab", "a", part), text.split('b', 'é', limit = 2), text.replace(part, "-"))
    show(text.indexOf(part), text.indexOf(part, 2), text.indexOf(part, -1), text.indexOf('b', 2), text.lastIndexOf(part), text.lastIndexOf('a'))
    show(part in builder, 'é' in text, builder.startsWith(part), builder.endsWith(part), text.endsWith(part), text.startsWith('a'), text.endsWith('b'))
}

fun parsing() {
    val texts = listOf("12", "-7", "+3", "3000000000", "1.5", " 2.5 ", "1e3", ".5f", "0x1p3", "NaN", "-Infinity", "", "-", "1,5", "ff")
    texts.forEach { show(it, it.toIntOrNull(), it.toLongOrNull(), it.toIntOrNull(16), it.toDoubleOrNull(), it.toFloatOrNull()) }
    show("TRUE".toBoolean(), "yes".toBooleanStrictOrNull(), '7'.digitToInt(), 11.digitToChar(16), 'a' + 2, 'z' - 'a', 'é'.code, 'ß'.uppercase())
    show("%.2f m, %03d, %s".format(1.005, 7, null), String.format("%-6s%,d", "n", 1234567), listOf("%x", "%5d").map { it.format(255) })
}

fun blocks() {
    val name = "Sam"
    println(
        """
        Dear $name,
          indented

        done
        """.trimIndent(),
    )
    println("  |$name\n  | b".trimMargin().prependIndent("> "))
    println(
        buildString {
            appendLine("score")
            append(1.5f).append(' ').append(name, 1, 3).insert(0, 7)
            deleteAt(1)
            this[0] = '#'
        },
    )
}

fun patterns(word: String) {
    val score = Regex("""(?<trick>\w+)=(\d+)?""")
    val text = "ollie=1, grind=, flip=25"
    val (trick, points) = score.find(text)!!.destructured
    show(trick, points, score.findAll(text).map { it.groupValues to it.range }.toList(), score.find(text, 8)?.groups?.get("trick"))
    show(score.replace(text) { it.value.uppercase() }, text.replace(score, "$2:$1"), score.matchEntire(text), "a=1" matches score, score)
    show(text.split(",\\s*".toRegex()), Regex("FLIP", RegexOption.IGNORE_CASE) in text, "^g".toRegex(RegexOption.MULTILINE).options)
    show(Regex("^O.", setOf(RegexOption.IGNORE_CASE, RegexOption.DOT_MATCHES_ALL)).find(text)?.value, Regex.escape("a.b"))
    show(Regex("$word+").replaceFirst(text, "-"), Regex.fromLiteral("=,").containsMatchIn(text), runCatching { Regex("(") }.isFailure)
}

fun main() {
    listOf(" Kickflip, 360 flip ", "straße,é\nx", "").forEach(::strings)
    for (text in listOf("abéaab", "")) listOf("ab", "é", "").forEach { searches(text, it) }
    show(runCatching { "a".split(",", limit = -1) }, "\u00a0\u2003 a\u001c\u202f\u3000".trim(), "\u200b".isBlank())
    show((Char.MIN_VALUE..'\u3100').filter { it.isWhitespace() }.map { it.code })
    parsing()
    blocks()
    patterns("l")
}
