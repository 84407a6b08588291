import javax.lang.model.SourceVersion

def project = new File(request.outputDirectory, request.artifactId)
def extensions = [java: 'java', kotlin: 'kt']
def language = request.properties.language.toLowerCase(Locale.ROOT)

def sources = { String name ->
    def folder = "$name/${request.package.replace('.', '/')}"
    ["src/main/$folder/Moves.${extensions[name]}", "src/test/$folder/MovesTest.${extensions[name]}"]
}

// Only the template's files and the folders that this empties: the author may have had others here.
def remove = { paths ->
    for (path in paths) {
        def file = new File(project, path)
        while (file != project.parentFile && file.delete()) {
            file = file.parentFile
        }
    }
}

// Leaves nothing behind, so that the mended command can be run.
def refuse = { String why ->
    remove(extensions.keySet().collectMany(sources))
    remove(['src/main/clips/spin.clip.yaml', 'src/main/clips/wave.layer.yaml'])
    remove(['src/test/scenarios/line.yaml', '.github/workflows/build.yml', 'README.md', 'pom.xml'])
    throw new IllegalArgumentException(why)
}

if (language !in extensions.keySet()) {
    refuse("-Dlanguage must be java or kotlin, not \"$language\".")
}
if (!SourceVersion.isName(request.package)) {
    refuse("\"$request.package\" is not a package name. Add one, like \"-Dpackage=com.example\".")
}
remove((extensions.keySet() - language).collectMany(sources))

// Maven leaves a file of this name out of the archetype's jar.
def ignored = new File(project, '.gitignore')
if (!ignored.exists()) {
    ignored.text = 'target/\n.idea/\n'
}
