# Run on the staged files: what Debian's policy asks for beyond `cmake --install`.

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
# Debian has the GPL in /usr/share/common-licenses.
file(REMOVE "${share}/doc/clatelier/LICENSE")

execute_process(COMMAND date --utc --rfc-email OUTPUT_VARIABLE now COMMAND_ERROR_IS_FATAL ANY)
set(changelog "${share}/doc/clatelier/changelog.Debian")
file(WRITE "${changelog}" "clatelier (${CPACK_PACKAGE_VERSION}-${CPACK_DEBIAN_PACKAGE_RELEASE}) stable; urgency=medium

  * Built from the source of version ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}")
file(CHMOD "${changelog}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB_RECURSE pages "${share}/man/*.1")
execute_process(COMMAND gzip -9n "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)
file(GLOB binaries "${CPACK_TEMPORARY_DIRECTORY}/usr/libexec/clatelier/*")
execute_process(COMMAND strip --strip-unneeded --remove-section=.comment ${binaries} COMMAND_ERROR_IS_FATAL ANY)
