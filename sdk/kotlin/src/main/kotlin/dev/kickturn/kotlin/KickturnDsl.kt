package dev.kickturn.kotlin

/** Keeps a block from calling the block around it by mistake, such as `replace` inside `replace`. */
@DslMarker
@Target(AnnotationTarget.CLASS, AnnotationTarget.TYPE)
public annotation class KickturnDsl
